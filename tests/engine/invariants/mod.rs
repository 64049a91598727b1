//! What must hold for any input at all. Each check turns bytes into a case: the seeded properties
//! feed it random ones, and the fuzz targets those that libFuzzer finds.

pub mod sequences;
pub mod texts;
