//! For hosts whose calls can vanish unannounced, when a call is taken for gone. In milliseconds.

/// A live call shows itself this often.
pub const HEARTBEAT: u32 = 1000;
/// It is gone if it was silent this long while another call's heartbeat went on.
pub const SILENCE: u32 = 2000;
/// Or this long in any case, so that the gone are cleared even where no call lasts for two beats.
pub const LONG_SILENCE: u32 = 120_000;
