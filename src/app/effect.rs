//! What a feature may ask for outside itself.

use super::{AnalysisAction, DocumentAction, ShellAction};

#[derive(derive_more::From)]
pub enum Effect {
    Document(DocumentAction),
    Analysis(AnalysisAction),
    Shell(ShellAction),
}
