//! What a feature may ask for outside itself.

use std::rc::Rc;

use super::save::Save;
use super::{AnalysisAction, DocumentAction, ShellAction};
use crate::logic::Technique;

#[derive(derive_more::From)]
pub enum Effect {
    Document(DocumentAction),
    Analysis(AnalysisAction),
    Shell(ShellAction),
    /// Keys and taps are to enter digits again.
    #[from(skip)]
    PutDownRuleTool,
    /// A learner has found an instance of this technique.
    Found(Technique),
    /// Adds the work in a backup to what is here.
    Restore(Rc<Save>),
}
