use crate::error::{Error, Result, Warnings};
pub fn of_pack(_: &crate::pack::Pack, _: super::Format, _: &mut Warnings) -> Result<Vec<(String, Vec<u8>)>> {
    Err(Error::input("this format is not available yet"))
}
