//! What a feature may ask for outside itself.

use std::rc::Rc;

use super::save::Save;
use super::{AnalysisAction, DocumentAction, ShellAction};

#[derive(derive_more::From)]
pub enum Effect {
    Document(DocumentAction),
    Analysis(AnalysisAction),
    Shell(ShellAction),
    /// Keys and taps are to enter digits again.
    #[from(skip)]
    PutDownRuleTool,
    /// Adds the work in a backup to what is here.
    Restore(Rc<Save>),
}
