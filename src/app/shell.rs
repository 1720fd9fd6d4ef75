//! The frame round the features: which tab is in front, the open dialog, and messages.

use super::Link;
use super::save::Saving;
use crate::words::page::Sentence;

/// It displays as its name in links and saves.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Solve,
    Watch,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Dialog {
    New,
    Rules,
    Examples,
    Open,
    Collection,
    Scan,
    Export,
    NewGame,
    Daily,
    Learn,
    PrintPuzzles,
    Help,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shell {
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    /// What became of the last paste or link.
    pub notice: Option<Sentence>,
    /// The link to Watch that the notice is about, which can also be embedded.
    pub shared: Option<Link>,
    pub saving: Saving,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShellAction {
    ShowTab(Tab),
    OpenDialog(Dialog),
    /// Does nothing if another dialog has taken this one's place.
    CloseDialog(Dialog),
    CloseAnyDialog,
    Notify(Sentence),
    /// A notice about a link to Watch.
    Share(Sentence, Box<Link>),
    DismissNotice,
    SetSaving(Saving),
}

impl Shell {
    pub fn apply(&mut self, action: ShellAction) {
        match action {
            ShellAction::ShowTab(tab) => {
                self.tab = tab;
                self.apply(ShellAction::DismissNotice);
            }
            ShellAction::OpenDialog(dialog) => self.dialog = Some(dialog),
            ShellAction::CloseDialog(dialog) => {
                if self.dialog == Some(dialog) {
                    self.dialog = None;
                }
            }
            ShellAction::CloseAnyDialog => self.dialog = None,
            ShellAction::Notify(notice) => {
                self.notice = Some(notice);
                self.shared = None;
            }
            ShellAction::Share(notice, link) => {
                self.notice = Some(notice);
                self.shared = Some(*link);
            }
            ShellAction::DismissNotice => {
                self.notice = None;
                self.shared = None;
            }
            ShellAction::SetSaving(saving) => self.saving = saving,
        }
    }
}
