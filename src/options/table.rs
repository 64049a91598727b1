//! Every option: its spelling, where it belongs, what it accepts and its default.

use super::Scope;
use super::rule::Rule;
use crate::text;

const NONE: f64 = f64::INFINITY;

const fn bit(scope: Scope) -> u16 {
    1 << scope as u16
}
const FETCH: u16 = bit(Scope::Fetch);
const RETRY: u16 = bit(Scope::Retry);
const CALLS: u16 = RETRY | FETCH;
const DELAYS: u16 = CALLS | bit(Scope::PerKind);
const BREAKER: u16 = bit(Scope::Breaker);
const PACER: u16 = bit(Scope::Pacer);
const LIMITER: u16 = bit(Scope::Limiter);
const HEDGE: u16 = bit(Scope::Hedge);
const BUDGETS: u16 = bit(Scope::Budget) | HEDGE;
const KEYED: u16 = BREAKER | bit(Scope::Budget) | PACER | LIMITER;

macro_rules! options {
    (
        engine { $($name:ident $spelling:literal $scopes:expr, $rule:ident = $default:expr;)* }
        host { $($host_name:ident $host_spelling:literal $host_scopes:expr, $host_rule:ident;)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Name { $($name,)* $($host_name,)* }

        const NAMES: &[Name] = &[$(Name::$name,)* $(Name::$host_name,)*];
        const SPELLINGS: &str = concat!($($spelling, "|",)* $($host_spelling, "|",)*);
        const SCOPES: &[u16] = &[$($scopes,)* $($host_scopes,)*];
        const RULES: &[Rule] = &[$(Rule::$rule,)* $(Rule::$host_rule,)*];
        const DEFAULTS: &[f64] = &[$($default,)*];
    };
}

options! {
    engine {
        MaxRetries "maxRetries" DELAYS, Count = 5.0;
        BaseDelay "baseDelay" DELAYS, Amount = 1000.0;
        Factor "factor" DELAYS, Factor = 2.0;
        MaxDelay "maxDelay" DELAYS, Limit = 30_000.0;
        // The default of a choice is its first word.
        Backoff "backoff" DELAYS, Backoff = 0.0;
        Jitter "jitter" DELAYS, Jitter = 0.0;
        Seed "seed" CALLS, Seed = NONE;
        RetryWindow "retryWindow" CALLS, Limit = NONE;
        AttemptTimeout "attemptTimeout" CALLS, Limit = NONE;
        TotalTimeout "totalTimeout" CALLS, Limit = NONE;
        MaxRetryAfter "maxRetryAfter" CALLS, Limit = 60_000.0;
        Idempotent "idempotent" CALLS, Boolean = NONE;
        Cost "cost" CALLS, Amount = 1.0;
        IdempotentMethods "idempotentMethods" FETCH, Methods = NONE;
        RetryStatuses "retryStatuses" FETCH, Statuses = NONE;

        MaxKeys "maxKeys" KEYED, PositiveCount = 10_000.0;
        Window "window" BREAKER | BUDGETS, Span = 10_000.0;
        FailureRate "failureRate" BREAKER, Share = 0.5;
        MinimumCalls "minimumCalls" BREAKER, PositiveCount = 10.0;
        SlowCall "slowCall" BREAKER, Size = NONE;
        ConsecutiveFailures "consecutiveFailures" BREAKER, PositiveCount = NONE;
        OpenFor "openFor" BREAKER, Amount = 5000.0;
        MaxOpenFor "maxOpenFor" BREAKER, Amount = 60_000.0;
        Probes "probes" BREAKER, PositiveCount = 1.0;
        ProbeTimeout "probeTimeout" BREAKER, Span = 10_000.0;
        Ratio "ratio" BUDGETS, Amount = 0.1;
        Floor "floor" BUDGETS, Amount = 10.0;
        Limit "limit" LIMITER, Size = NONE;
        Interval "interval" LIMITER, Span = 1000.0;
        Burst "burst" LIMITER, Span = NONE;
        Concurrency "concurrency" LIMITER, PositiveCount = NONE;
        MaxQueue "maxQueue" LIMITER, Count = 10_000.0;
        IgnoreCost "ignoreCost" LIMITER, Boolean = 0.0;
        MaxHold "maxHold" PACER, Amount = 60_000.0;
        Delay "delay" HEDGE, Amount = NONE;
        Quantile "quantile" HEDGE, Share = 0.95;
    }
    // Checked here and kept by the host.
    host {
        Signal "signal" CALLS, Signal;
        Unref "unref" CALLS, Boolean;
        RetryOnError "retryOnError" CALLS, Functions;
        RetryOnResult "retryOnResult" CALLS, Functions;
        PerKind "perKind" CALLS, Object;
        OnRetry "onRetry" CALLS, Function;
        OnSuccess "onSuccess" CALLS, Function;
        OnGiveUp "onGiveUp" CALLS, Function;
        OnHold "onHold" CALLS, Function;
        OnDiscard "onDiscard" CALLS | HEDGE, Function;
        OnChange "onChange" KEYED, Function;
        Fallback "fallback" CALLS, Function;
        Observer "observer" CALLS, Function;
        Breaker "breaker" CALLS, Breaker;
        Budget "budget" CALLS, Budget;
        Pacer "pacer" CALLS, Pacer;
        Limiter "limiter" CALLS, Limiters;
        Key "key" RETRY, Key;
        FetchKey "key" FETCH, FetchKey;
        Fetch "fetch" FETCH, Function;
        IdempotencyKey "idempotencyKey" FETCH, Header;
        BeforeAttempt "beforeAttempt" FETCH, Function;
    }
}

macro_rules! peers {
    ($($name:ident: $($spelling:literal)+,)*) => {
        pub const PEER_SPELLINGS: &str = concat!($($($spelling, "|",)+)*);
        pub const PEER_MEANINGS: &[Name] = &[$($({ let _ = $spelling; Name::$name },)+)*];
    };
}

// As p-retry, ky, axios-retry and cockatiel spell them.
peers! {
    MaxRetries: "retries" "retry" "limit" "maxAttempts",
    BaseDelay: "minTimeout" "initialDelay" "retryDelay" "delay",
    MaxDelay: "maxTimeout" "backoffLimit",
    Jitter: "randomize",
    RetryWindow: "maxRetryTime",
    AttemptTimeout: "timeout",
    RetryOnError: "shouldRetry" "retryCondition",
    OnRetry: "onFailedAttempt",
    RetryStatuses: "statusCodes",
    IdempotentMethods: "methods",
    OpenFor: "halfOpenAfter",
}

impl Name {
    /// The option of this spelling in this scope.
    pub fn parse(spelling: &[u8], scope: Scope) -> Option<Self> {
        let mut spellings = SPELLINGS.as_bytes();
        let is_it = |name: &Self| {
            text::take_until(&mut spellings, b'|') == spelling && name.belongs_to(scope)
        };
        NAMES.iter().copied().find(is_it)
    }

    pub fn from_code(code: u32) -> Option<Self> {
        NAMES.get(code as usize).copied()
    }

    pub fn spelling(self) -> &'static [u8] {
        text::word(SPELLINGS.as_bytes(), self as usize)
    }

    /// What the option accepts, to follow "must be".
    pub fn expected(self) -> &'static [u8] {
        self.rule().expected()
    }

    pub fn belongs_to(self, scope: Scope) -> bool {
        SCOPES[self as usize] & bit(scope) != 0
    }

    pub(super) fn rule(self) -> Rule {
        RULES[self as usize]
    }

    pub(super) fn is_for_engine(self) -> bool {
        (self as usize) < DEFAULTS.len()
    }

    pub(super) fn default(self) -> f64 {
        DEFAULTS.get(self as usize).copied().unwrap_or(NONE)
    }
}
