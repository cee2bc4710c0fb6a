use crate::error::{Error, Result};
pub fn page(_: &crate::series::Series, _: Option<&crate::pack::Folder>) -> Result<String> {
    Err(Error::input("the review page is not available yet"))
}
