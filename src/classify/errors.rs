//! What the names, codes and messages of runtimes' and libraries' errors mean.
//!
//! Each text may yield a [`Finding`]. One failure usually yields several, as a `TypeError` does whose
//! cause is a reset, and the strongest decides. The patterns are those of [`crate::text::after`].

use crate::text::{hash, matches, take_until};

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Nothing,
    Bug,
    Network,
    Aborted,
    Timeout,
    /// The database refused the statement.
    Refused,
    /// The transaction lost a race.
    Conflict,
    /// A bad certificate, URL or redirect chain, which no wait will mend.
    Broken,
    // The rest outrank an HTTP status.
    Transient,
    Throttled,
    QuotaSpent,
    /// Our own attempt timeout.
    Expired,
    /// The user called `permanent()`.
    Marked,
}

/// The findings of the lines of [`CODES`] and [`MESSAGES`]. The first line that matches counts.
const LINES: [Finding; 8] = [
    Finding::QuotaSpent,
    Finding::Throttled,
    Finding::Timeout,
    Finding::Broken,
    Finding::Network,
    Finding::Aborted,
    Finding::Bug,
    Finding::Conflict,
];

macro_rules! quota_spent {
    () => {
        "insufficient_quota|credit_balance_exhausted|_usage_limit_exceeded|_spend_limit_"
    };
}

const CODES: &str = concat!(
    quota_spent!(),
    // AWS marks throttling by name, whatever the status.
    "\nthrottl|^slowdown$|^toomanyrequests|^requestlimitexceeded|^provisionedthroughputexceeded",
    // axios calls its own timeout ECONNABORTED.
    "\ntimedout|timeout$|timeouterror$|^econnaborted$",
    // Not Bun's UNKNOWN_CERTIFICATE_VERIFICATION_ERROR, which is a handshake that was cut.
    "\ncert_|_cert$|^unable_to_|^invalid_ca$|invalid_url|invalid_arg$|redirects$|not_supported$",
    "\n^econn|^epipe$|^enotfound$|^eai_|^enet|^ehost|^err_network$|socket$|^connection|^unknown_cert",
    "\n^aborterror$|^abort_err$|^err_canceled$|^cancelerror$|^apiuseraborterror$",
    "\n^typeerror$|^referenceerror$",
    // SQLSTATE: a serialization failure, a deadlock.
    "\n^40001$|^40p01$",
);

const MESSAGES: &str = concat!(
    quota_spent!(),
    "\n\n^request timed out",
    "\ncertificate expired|certificate has expired|signed certificate|peer certificate|unknownissuer",
    "|not valid for name|^invalid url|^failed to parse url|redirect count|of redirects|many redirects",
    "|^unexpected redirect|^bad port|^unknown scheme",
    // Node, Chromium, Firefox, Safari, Deno, workerd, then database clients.
    "\n^fetch failed|^terminated$|^failed to fetch|^network error|^networkerror|^error in input stream",
    "|^error in body stream|^content-length header of network|^load failed|internet connection",
    "|^error sending request|^error reading a body|network connection|^network request failed",
    "|^connection terminated|^connection is closed",
    "\n^request was aborted",
);

/// The findings of recent texts, by their hashes. In an outage the same few come again and again.
#[derive(Debug)]
pub struct Findings([(u64, Finding); 16]);

impl Findings {
    pub const fn new() -> Self {
        Self([(0, Finding::Nothing); 16])
    }

    /// Of an error's message, or else of its `name`, `code` or `type`.
    pub fn of(&mut self, text: &[u8], is_message: bool) -> Finding {
        let hash = hash(is_message.into(), text);
        let recent = &mut self.0[hash as usize % 16];
        if recent.0 != hash {
            *recent = (hash, look_up(text, is_message));
        }
        recent.1
    }
}

pub fn says_quota_is_spent(body: &[u8]) -> bool {
    matches(body, quota_spent!().as_bytes())
}

/// Whether an error with this code and message arose before any byte of a request was written.
/// Deno's `(Connect)` and Bun 1.2's `ConnectionRefused` prove nothing: those runtimes may have
/// sent the request once already, unasked.
pub fn precedes_sending(code: &[u8], message: &[u8]) -> bool {
    matches(
        code,
        b"^econnrefused$|^enotfound$|^eai_again$|^und_err_connect_timeout$|cert_|_cert$",
    ) || matches(message, b"^connect e|before secure tls")
}

fn look_up(text: &[u8], is_message: bool) -> Finding {
    // SQLSTATE classes: bad data, a broken constraint, bad credentials, bad syntax or access.
    if !is_message && text.len() == 5 && matches(text, b"^22|^23|^28|^42") {
        return Finding::Refused;
    }
    let mut lines = if is_message { MESSAGES } else { CODES }.as_bytes();
    let found = LINES
        .iter()
        .find(|_| matches(text, take_until(&mut lines, b'\n')));
    found.copied().unwrap_or(Finding::Nothing)
}
