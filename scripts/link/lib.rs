#![no_std]

extern crate respite;
