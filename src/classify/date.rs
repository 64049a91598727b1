//! Dates as servers write them: the three forms of RFC 9110 section 5.6.7, and RFC 3339.
//!
//! One tolerant scan reads all four, in any letter case and spacing. Hosts' own parsers will not do:
//! `Date.parse` takes the third form as local time, and `5, 10` as a day in 2001.

use crate::text::{after, matches, take, take_number};

const DAY: f64 = 86_400_000.0;
const YEAR: f64 = 365.2425 * DAY;
const MONTHS: &[u8; 36] = b"janfebmaraprmayjunjulaugsepoctnovdec";

/// Milliseconds since 1970. `now`, on the same scale, places a two-digit year.
pub fn parse(mut text: &[u8], now: f64) -> Option<f64> {
    let mut fields = [0; 3];
    let mut count = 0;
    let mut named_month = None;
    let mut seconds = None;
    let mut offset = 0.0;
    while let [byte, rest @ ..] = text {
        if let Some(number) = take_number(&mut text) {
            if seconds.is_none() && take(&mut text, b':') {
                seconds = Some(time_of_day(number, &mut text)?);
            } else {
                *fields.get_mut(count)? = number.min(1e5) as i32;
                count += 1;
            }
        } else if byte.is_ascii_alphabetic() {
            let length = text
                .iter()
                .take_while(|byte| byte.is_ascii_alphabetic())
                .count();
            let (word, rest) = text.split_at_checked(length)?;
            // Any other zone's name would be read hours wrong.
            if seconds.is_some() && !matches(word, b"^gmt$|^utc$|^ut$|^z$") {
                return None;
            }
            let mut months = MONTHS.as_chunks::<3>().0.iter();
            named_month = named_month.or(months.position(|month| after(word, month).is_some()));
            text = rest;
        } else {
            text = rest;
            match byte {
                b'+' | b'-' if seconds.is_some() => {
                    offset = zone_offset(text)? * if *byte == b'+' { 1.0 } else { -1.0 };
                    break;
                }
                // The header came twice.
                b',' if seconds.is_some() => break,
                _ => {}
            }
        }
    }
    let (year, month, day) = match (named_month, count, fields) {
        (Some(month), 2, [day, year, _]) => (full_year(year, now), month as i32 + 1, day),
        (None, 3, [year, month, day]) => (year, month, day),
        _ => return None,
    };
    let days = days_before(year, month) + day - 1;
    let valid = (1900..10_000).contains(&year)
        && (1..=12).contains(&month)
        && day >= 1
        && days < days_before(year, month + 1);
    valid.then_some(f64::from(days) * DAY + (seconds? - offset) * 1000.0)
}

/// Seconds since midnight, from the hour and what follows its colon. Second 60 is a leap second.
fn time_of_day(hour: f64, text: &mut &[u8]) -> Option<f64> {
    let minute = take_number(text)?;
    let second = if take(text, b':') {
        take_number(text)?
    } else {
        0.0
    };
    (hour < 24.0 && minute < 60.0 && second < 61.0)
        .then_some((hour * 60.0 + minute) * 60.0 + second)
}

/// Seconds, from `01:30` or `0130`.
fn zone_offset(mut text: &[u8]) -> Option<f64> {
    let number = take_number(&mut text)?;
    if take(&mut text, b':') {
        return time_of_day(number, &mut text);
    }
    let digits = number as u32;
    (digits < 2400).then(|| f64::from(digits / 100 * 3600 + digits % 100 * 60))
}

/// Two digits mean the latest year that is at most 50 years ahead.
fn full_year(year: i32, now: f64) -> i32 {
    let latest = 2020 + i32::from((now / YEAR) as u16);
    if year < 100 {
        latest - (latest - year) % 100
    } else {
        year
    }
}

/// Days from 1970 to the first of a month. Years are counted from March, so that the leap day comes
/// last and month 13 is next January.
fn days_before(year: i32, month: i32) -> i32 {
    let (year, month) = if month < 3 {
        (year - 1, month + 9)
    } else {
        (year, month - 3)
    };
    year * 365 + year / 4 - year / 100 + year / 400 + (month * 153 + 2) / 5 - 719_468
}
