//! The images that have been used as shapes, kept so that their threshold can be changed.

use mazewright::grid::{Stencil, shape_threshold};
use mazewright::text::fingerprint;
use mazewright::{Error, Result};

use super::change::Change;
use super::place::{ImageUse, Outline};

const MOST_KEPT: usize = 8;

/// The fewest rows of cells in which a picture can be made out.
const ROWS: u32 = 32;

struct Image {
    id: u32,
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

#[derive(Default)]
pub struct Images(Vec<Image>);

impl Images {
    /// Stores an image, and returns an initial threshold and inversion that suit it.
    pub fn add(&mut self, width: u32, height: u32, rgba: &[u8]) -> ImageUse {
        let id = fingerprint(rgba.iter().map(|&byte| byte.into()).chain([width]));
        self.0.insert(0, Image { id, width, height, rgba: rgba.to_vec() });
        self.0.truncate(MOST_KEPT);
        let (threshold, invert) = shape_threshold(rgba);
        ImageUse { id, threshold, invert }
    }

    pub fn has(&self, image: ImageUse) -> bool {
        self.0.iter().any(|kept| kept.id == image.id)
    }

    /// The change that makes an image the mask.
    pub fn as_mask(&self, image: Option<ImageUse>) -> Result<Change> {
        let found = image.and_then(|image| Some((image, self.0.iter().find(|kept| kept.id == image.id)?)));
        let (used, Image { width, height, rgba, .. }) =
            found.ok_or_else(|| Error::Setting("choose an image first".into()))?;
        let stencil = Stencil::from_pixels(*width, *height, rgba, used.threshold, used.invert)?;
        Ok(Change::Picture(stencil, Outline { image, rows: ROWS.min(*height), ..Outline::default() }))
    }
}
