//! The gallery. Its pictures and links are all in the document, so there is nothing to work out.

use super::{FrameContext, Report, Stage, Status, ViewContext};
use crate::patches::Patches;

pub struct Gallery;

impl Stage for Gallery {
    fn work(&mut self, _: FrameContext) -> Report {
        Report { status: Status::Done, ..Report::default() }
    }

    fn describe(&self, _: &mut Patches, _: ViewContext) {}

    fn announcement(&self, _: ViewContext) -> String {
        "The gallery".to_owned()
    }
}
