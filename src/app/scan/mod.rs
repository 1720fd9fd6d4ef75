//! A picture on its way to the board. It is decoded, read and reviewed, and changes nothing until the
//! person accepts it. All of this lasts only as long as its dialog is open.

mod photo;
mod review;
#[cfg(test)]
mod tests;

use super::effect::Effect;
use super::{Dialog, DocumentAction, ShellAction, Tab};
use crate::job::{Reply, Request, ScanOutcome, ScanTask, SolveJob, Ticket};
use crate::picture::{Corners, ScanError, ScanErrorKind};
use crate::words::page::{Sentence, scan as words};
pub use photo::Photo;
pub use review::{Correction, Review};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScanState {
    /// The file that the browser is decoding. The picture before it stays until that has succeeded.
    decoding: Option<Ticket>,
    pub photo: Option<Photo>,
    pub request: Option<Request<ScanTask>>,
    pub review: Option<Review>,
    /// The corners, while the person is placing them.
    pub adjusting: Option<Corners>,
    trouble: Option<Sentence>,
    /// What the scanner failed at, through no fault of the picture's.
    to_retry: Option<ScanTask>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScanAction {
    /// A file has been chosen, pasted or dropped.
    Receive(Ticket),
    Decoded(Ticket, Result<Photo, ScanErrorKind>),
    Scanned(Ticket, ScanOutcome),
    Retry,
    Solved(Reply<SolveJob>),

    Correct(Correction),
    /// A quarter, clockwise.
    Turn,
    Accept,

    Adjust,
    /// The corner with this index goes to a point of the picture.
    MoveCorner(usize, [f32; 2]),
    ReadAtCorners,
    StopAdjusting,
}

impl ScanState {
    pub fn is_busy(&self) -> bool {
        self.decoding.is_some() || self.request.is_some()
    }

    pub fn can_retry(&self) -> bool {
        self.to_retry.is_some()
    }

    /// The review, unless the corners have taken its place.
    pub fn review_in_view(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.adjusting.is_none())
    }

    pub fn can_accept(&self) -> bool {
        !self.is_busy()
            && self.review_in_view().is_some_and(|review| !review.paper.board().is_blank())
    }

    pub fn status(&self) -> Sentence {
        match (&self.trouble, self.review_in_view()) {
            _ if self.is_busy() => words::reading(),
            (Some(trouble), _) => trouble.clone(),
            (None, Some(review)) => review.status(),
            (None, None) => words::how_to_adjust(),
        }
    }

    pub(super) fn apply(&mut self, action: ScanAction) -> Vec<Effect> {
        match action {
            ScanAction::Receive(ticket) => {
                self.decoding = Some(ticket);
                return vec![ShellAction::OpenDialog(Dialog::Scan).into()];
            }
            ScanAction::Decoded(ticket, photo) => {
                if self.decoding.take_if(|awaited| *awaited == ticket).is_some() {
                    self.take_photo(photo);
                }
            }
            ScanAction::Scanned(ticket, outcome) => {
                if let Some(request) = self.request.take_if(|request| request.ticket() == ticket) {
                    self.take_outcome(*request.job(), outcome);
                }
            }
            ScanAction::Retry => {
                if let Some(task) = self.to_retry {
                    self.read(task.corners);
                }
            }
            ScanAction::Solved(reply) => {
                if let Some(review) = &mut self.review {
                    review.take_verdict(reply);
                }
            }
            ScanAction::Correct(correction) => self.correct(correction),
            ScanAction::Turn => self.turn(),
            ScanAction::Accept => return self.accept(),
            ScanAction::Adjust => {
                let found = self.review.as_ref().map(|review| review.corners);
                self.set_adjusting(self.photo.as_ref().map(|photo| photo.corners_to_adjust(found)));
            }
            ScanAction::MoveCorner(index, point) => {
                if let (Some(photo), Some(mut corners)) = (&self.photo, self.adjusting)
                    && let Some(corner) = corners.get_mut(index)
                {
                    *corner = photo.nearest_within(point);
                    self.set_adjusting(Some(corners));
                }
            }
            ScanAction::ReadAtCorners => self.read(self.adjusting),
            ScanAction::StopAdjusting => self.set_adjusting(None),
        }
        Vec::new()
    }

    fn take_photo(&mut self, photo: Result<Photo, ScanErrorKind>) {
        match photo {
            Ok(photo) => {
                *self = Self { photo: Some(photo), ..Self::default() };
                self.read(None);
            }
            Err(kind) => self.trouble = Some(words::refused(ScanError::new(kind))),
        }
    }

    fn read(&mut self, corners: Option<Corners>) {
        let Some(Photo { width, height, .. }) = self.photo else { return };
        self.request = Some(Request::new(ScanTask { width, height, corners }));
        self.trouble = None;
        self.to_retry = None;
    }

    fn take_outcome(&mut self, task: ScanTask, outcome: ScanOutcome) {
        match outcome {
            ScanOutcome::Read(reading, straightened) => {
                self.review = Some(Review::new(&reading, straightened));
                self.adjusting = None;
            }
            ScanOutcome::Refused(why) => self.trouble = Some(words::refused(why)),
            ScanOutcome::NotFetched => self.offer_retry(task, words::not_fetched()),
            ScanOutcome::Crashed => self.offer_retry(task, words::crashed()),
        }
    }

    fn offer_retry(&mut self, task: ScanTask, why: Sentence) {
        self.trouble = Some(why);
        self.to_retry = Some(task);
    }

    /// Whatever was being read is for other corners, and no longer wanted.
    fn set_adjusting(&mut self, corners: Option<Corners>) {
        self.adjusting = corners;
        self.request = None;
        self.trouble = None;
        self.to_retry = None;
    }

    fn correct(&mut self, correction: Correction) {
        if let Some(review) = &mut self.review
            && self.adjusting.is_none()
        {
            review.apply(correction);
            self.trouble = None;
            self.to_retry = None;
        }
    }

    /// A turn that follows another before that has been read adds to it.
    fn turn(&mut self) {
        let asked = self.request.as_ref().and_then(|request| request.job().corners);
        if let Some(mut corners) = asked.or(self.review.as_ref().map(|review| review.corners)) {
            corners.rotate_right(1);
            self.read(Some(corners));
        }
    }

    fn accept(&self) -> Vec<Effect> {
        let Some(review) = self.review.as_ref().filter(|_| self.can_accept()) else {
            return Vec::new();
        };
        vec![
            DocumentAction::Replace(review.paper.clone()).into(),
            ShellAction::ShowTab(Tab::Solve).into(),
            ShellAction::CloseAnyDialog.into(),
        ]
    }
}
