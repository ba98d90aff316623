//! Holds the decompressed body of a response, with the headers that are needed to read it.

use crate::{
    fetch::ResponseBody,
    model::{Failure, Validators},
};

#[derive(Debug)]
pub struct Download {
    pub bytes: Vec<u8>,
    pub charset: Option<String>,
    pub media_type: Option<String>,
    pub validators: Validators,
    pub compressed: bool,
}

impl Download {
    /// Decompresses the body. This function blocks, so call it off the async threads.
    pub fn of(content: Option<ResponseBody>) -> Result<Self, Failure> {
        let content = content.ok_or(Failure::Status { code: 304 })?;
        let charset = content.charset.clone();
        let validators = content.validators.clone();
        Ok(Self {
            charset,
            media_type: content.media_type.clone(),
            validators,
            compressed: content.compressed,
            bytes: content.into_bytes()?,
        })
    }
}
