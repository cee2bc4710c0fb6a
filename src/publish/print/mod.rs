use crate::error::{Error, Result, Warnings};
pub fn svg(_: &crate::pack::Pack, _: &mut Warnings) -> Result<Vec<(String, Vec<u8>)>> {
    Err(Error::input("this format is not available yet"))
}
pub use svg as pdf;
