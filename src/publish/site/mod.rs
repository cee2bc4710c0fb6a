use crate::error::{Error, Result};
pub fn write(_: &crate::series::Series, _: &[crate::pack::PackName], _: &mut super::Target) -> Result<()> {
    Err(Error::input("this format is not available yet"))
}
