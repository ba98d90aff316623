//! An answer's body, decompressed.

use crate::{
    fetch::Content,
    model::{Failure, Validators},
};

pub struct Download {
    pub bytes: Vec<u8>,
    pub charset: Option<String>,
    pub validators: Validators,
    pub compressed: bool,
}

impl Download {
    /// Blocks.
    pub fn of(content: Option<Content>) -> Result<Self, Failure> {
        let content = content.ok_or(Failure::Status { code: 304 })?;
        let (charset, validators) = (content.charset.clone(), content.validators.clone());
        Ok(Self {
            charset,
            validators,
            compressed: content.compressed,
            bytes: content.into_bytes()?,
        })
    }
}
