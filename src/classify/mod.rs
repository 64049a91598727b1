//! From the plain facts of one attempt to a verdict: what kind of failure, whether to retry, when,
//! and whether a repeat could apply a side effect twice.

pub mod body;
pub mod date;
mod errors;
pub mod status;
pub mod timing;

use alloc::vec::Vec;

use crate::options::{Name, Settings};
use crate::{codes, text};
use errors::{Finding, Findings};
use timing::{Quota, Source, Timing};

codes! {
    /// In the order of [`KINDS`].
    Kind {
        Network,
        Timeout,
        Throttled,
        Unavailable,
        Server,
        Unknown,
        Rejected,
        Permanent,
        Cancelled,
    }
}

pub const KINDS: &str =
    "network|timeout|throttled|unavailable|server|unknown|rejected|permanent|cancelled";

impl Kind {
    pub fn is_retried(self) -> bool {
        self <= Self::Unknown
    }
}

codes! {
    /// Something that the host read off an attempt. Those up to `Offline` are true by being told.
    Fact {
        /// The attempt threw; otherwise it returned.
        Thrown,
        /// A redirect was followed.
        Redirected,
        /// The client was told to follow no redirect.
        RedirectsOff,
        /// The request carried an `Idempotency-Key`.
        Keyed,
        /// The call's own idempotency key was used.
        OwnKey,
        /// The request's body cannot be sent again.
        BodyConsumed,
        /// The browser knows that it has no network.
        Offline,
        /// Our own attempt timeout ended it.
        Expired,
        /// The user marked it `permanent`.
        Marked,
        /// The client library calls it retryable.
        Retryable,
        // Numbers.
        Status,
        GrpcCode,
        /// Seconds, from a parsed body.
        RetryAfter,
        // Texts. An error's message comes before its code.
        Message,
        Name,
        Code,
        Method,
        /// The start of an error body.
        Body,
        HeaderName,
        HeaderValue,
    }
}

/// A host reads this many errors of one attempt, since cause chains can be cyclic.
pub const MOST_ERRORS: u32 = 32;
/// GitHub asks for at least this after a secondary rate limit that states no time.
const SECONDARY_LIMIT_SECONDS: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Verdict {
    /// Nothing, if the attempt succeeded.
    pub kind: Option<Kind>,
    /// The failure is one to retry, safety aside.
    pub retry: bool,
    /// A repeat could apply a side effect twice.
    pub hazardous: bool,
    /// It says nothing about the server's health.
    pub no_evidence: bool,
    /// gRPC's DEADLINE_EXCEEDED, which has limits of its own.
    pub deadline_exceeded: bool,
    pub offline: bool,
    pub body_consumed: bool,
    /// No judge may overrule it.
    pub marked: bool,
    pub status: u32,
    /// The wait that the server asked for.
    pub after: Option<f64>,
    pub quota: Option<Quota>,
}

impl Verdict {
    /// A plain failure that is safe to repeat.
    pub fn failure(kind: Kind) -> Self {
        Self {
            kind: Some(kind),
            retry: kind.is_retried(),
            ..Self::default()
        }
    }
}

/// Gathers the facts of one attempt, from an error and each of its causes, outermost first.
#[derive(Debug)]
pub struct Evidence {
    flags: u32,
    finding: Finding,
    status: u32,
    grpc_code: Option<u32>,
    /// Whether the method is idempotent by the RFCs, and its token.
    method: Option<(bool, f64)>,
    /// Whether every error code so far shows that nothing was sent.
    unsent: Option<bool>,
    /// The latest message or header name, which the next code or value is read with.
    previous: Vec<u8>,
    timing: Timing,
    findings: Findings,
}

impl Evidence {
    /// `wall_clock`, in milliseconds since 1970, serves for absolute times if there is no `Date`.
    pub const fn new(wall_clock: f64) -> Self {
        Self {
            flags: 0,
            finding: Finding::Nothing,
            status: 0,
            grpc_code: None,
            method: None,
            unsent: None,
            previous: Vec::new(),
            timing: Timing::new(wall_clock),
            findings: Findings::new(),
        }
    }

    /// Starts on another attempt.
    pub fn restart(&mut self, wall_clock: f64) {
        (self.flags, self.finding, self.status) = (0, Finding::Nothing, 0);
        (self.grpc_code, self.method, self.unsent) = (None, None, None);
        self.previous.clear();
        self.timing = Timing::new(wall_clock);
    }

    /// Takes one fact, with its `number` or `text` if it has one.
    pub fn add(&mut self, fact: Fact, number: f64, text: &[u8]) {
        let text = text::bounded(text);
        let mut finding = Finding::Nothing;
        self.flags |= 1 << fact as u32;
        match fact {
            Fact::Expired => finding = Finding::Expired,
            Fact::Marked => finding = Finding::Marked,
            Fact::Retryable => finding = Finding::Transient,
            // Errors have other numbers called `status`, such as exit codes.
            Fact::Status if self.status == 0 && (100.0..1000.0).contains(&number) => {
                self.status = number as u32
            }
            Fact::GrpcCode if (1.0..=16.0).contains(&number) => {
                self.grpc_code = self.grpc_code.or(Some(number as u32));
            }
            Fact::RetryAfter => self.timing.ask(Source::Body, number),
            Fact::Message | Fact::Name => finding = self.findings.of(text, fact == Fact::Message),
            Fact::Code => {
                finding = self.findings.of(text, false);
                self.unsent = Some(
                    self.unsent != Some(false) && errors::precedes_sending(text, &self.previous),
                );
            }
            Fact::Method if self.method.is_none() => {
                self.method = Some((status::is_idempotent(text.trim_ascii()), text::token(text)));
            }
            Fact::Body => {
                self.timing.body(text);
                if errors::says_quota_is_spent(text) {
                    finding = Finding::QuotaSpent;
                }
            }
            Fact::HeaderValue => self.timing.header(&self.previous, text),
            _ => {}
        }
        if matches!(fact, Fact::Message | Fact::Body)
            && text::matches(text, b"secondary rate limit")
        {
            self.timing.ask(Source::Implied, SECONDARY_LIMIT_SECONDS);
        }
        if matches!(fact, Fact::Message | Fact::HeaderName) {
            self.previous.clear();
            self.previous.extend_from_slice(text);
        }
        self.finding = self.finding.max(finding);
    }

    pub fn header(&mut self, name: &[u8], value: &[u8]) {
        self.add(Fact::HeaderName, 0.0, name);
        self.add(Fact::HeaderValue, 0.0, value);
    }

    pub fn verdict(&self, settings: &Settings) -> Verdict {
        let after = self.timing.wait();
        let mut kind = self.kind(after.is_some());
        let mut retry = kind.is_some_and(Kind::is_retried);
        let by_status = self.finding < Finding::QuotaSpent && self.status != 0;
        // The first request with this key is still running.
        let in_progress = by_status && self.status == status::CONFLICT && self.has(Fact::OwnKey);
        let listed = settings
            .lists(Name::RetryStatuses, f64::from(self.status))
            .filter(|_| by_status);
        let explicit = self
            .timing
            .should_retry
            .filter(|_| kind.is_some() && self.finding < Finding::QuotaSpent);
        let retried_by_kind = retry;
        retry = explicit.unwrap_or(in_progress || listed.unwrap_or(retry));
        if retry && !retried_by_kind {
            kind = Some(Kind::Unavailable);
        }

        let declared = settings.number(Name::Idempotent);
        let deadline_exceeded = self.grpc_code == Some(status::DEADLINE_EXCEEDED);
        let repeatable = match self.method {
            _ if declared == 1.0 || self.has(Fact::Keyed) => true,
            _ if declared == 0.0 || deadline_exceeded => false,
            Some((idempotent, token)) => settings
                .lists(Name::IdempotentMethods, token)
                .unwrap_or(idempotent),
            None => true,
        };
        // After a redirect, the answer is about a later request; the first may well have been applied.
        let not_applied = !self.has(Fact::Redirected)
            && match self.status {
                0 => self.unsent == Some(true) && self.has(Fact::RedirectsOff),
                status => status::was_not_applied(status) || explicit == Some(true),
            };
        let offline = self.has(Fact::Offline) && kind == Some(Kind::Network);
        Verdict {
            kind,
            retry,
            hazardous: !repeatable && !not_applied,
            no_evidence: !retried_by_kind || offline || self.finding == Finding::Conflict,
            deadline_exceeded,
            offline,
            body_consumed: self.has(Fact::BodyConsumed),
            marked: self.finding == Finding::Marked,
            status: self.status,
            after: after.filter(|_| kind.is_some()),
            quota: self.timing.quota(),
        }
    }

    fn has(&self, fact: Fact) -> bool {
        self.flags & 1 << fact as u32 != 0
    }

    fn kind(&self, told_when: bool) -> Option<Kind> {
        let by_status = status::http_kind(self.status, told_when);
        Some(match (self.finding, self.grpc_code) {
            (Finding::Marked | Finding::QuotaSpent, _) => Kind::Permanent,
            (Finding::Expired, _) => Kind::Timeout,
            (Finding::Throttled, _) => Kind::Throttled,
            _ if status::is_failure(self.status)
                && (by_status.is_retried() || self.finding != Finding::Transient) =>
            {
                by_status
            }
            _ if !self.has(Fact::Thrown) => return None,
            (Finding::Transient | Finding::Conflict, _) => Kind::Unavailable,
            (Finding::Broken, _) => Kind::Permanent,
            (_, Some(code)) => status::grpc_kind(code, told_when),
            (Finding::Refused, _) => Kind::Rejected,
            (Finding::Timeout, _) => Kind::Timeout,
            (Finding::Aborted, _) => Kind::Cancelled,
            (Finding::Network, _) => Kind::Network,
            (Finding::Bug, _) => Kind::Permanent,
            // A client threw for a redirect that it did not follow.
            _ if self.status >= 300 => Kind::Rejected,
            _ => Kind::Unknown,
        })
    }
}
