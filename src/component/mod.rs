//! The engine as a Component Model binary.
