//! The date forms of RFC 9110 section 5.6.7 and RFC 3339.

use std::time::{Duration, UNIX_EPOCH};

use respite::classify::date;

use crate::support::{NOW, for_seeds};

fn parse(text: &str) -> Option<f64> {
    date::parse(text.as_bytes(), NOW)
}

fn by_httpdate(text: &str) -> Option<f64> {
    let time = httpdate::parse_http_date(text).unwrap();
    Some(time.duration_since(UNIX_EPOCH).unwrap().as_millis() as f64)
}

/// One moment as IMF-fixdate, RFC 850, asctime and RFC 3339.
fn forms(seconds: u64) -> [String; 4] {
    const MONTHS: &str = "JanFebMarAprMayJunJulAugSepOctNovDec";
    const WEEKDAYS: &str = "Thursday Friday Saturday Sunday Monday Tuesday Wednesday";
    let fixed = httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_secs(seconds));
    let (day, month, year, time) = (&fixed[5..7], &fixed[8..11], &fixed[12..16], &fixed[17..25]);
    let weekday = WEEKDAYS.split(' ').nth((seconds / 86_400 % 7) as usize);
    let month_number = MONTHS.find(month).unwrap() / 3 + 1;
    let bare_day = day.trim_start_matches('0');
    [
        fixed.clone(),
        format!(
            "{}, {day}-{month}-{} {time} GMT",
            weekday.unwrap(),
            &year[2..]
        ),
        format!("{} {month} {bare_day:>2} {time} {year}", &fixed[..3]),
        format!("{year}-{month_number:02}-{day}T{time}Z"),
    ]
}

#[test]
fn the_examples_of_the_rfc_are_one_moment() {
    for text in [
        "Sun, 06 Nov 1994 08:49:37 GMT",
        "Sunday, 06-Nov-94 08:49:37 GMT",
        "Sun Nov  6 08:49:37 1994",
    ] {
        assert_eq!(parse(text), Some(784_111_777_000.0), "{text}");
    }
}

#[test]
fn every_form_agrees_with_httpdate() {
    for_seeds(1000, |random| {
        // 1977 to 2069, where httpdate's fixed rule for two-digit years matches the RFC's.
        let [fixed, rfc850, asctime, rfc3339] = forms(random.between(2.21e8, 3.15e9) as u64);
        for text in [&fixed, &rfc850, &asctime] {
            assert_eq!(parse(text), by_httpdate(text), "{text}");
        }
        assert_eq!(parse(&rfc3339), by_httpdate(&fixed), "{rfc3339}");
    });
}

#[test]
fn four_digit_years_agree_with_httpdate_up_to_9999() {
    for_seeds(1000, |random| {
        let [text, ..] = forms(random.between(0.0, 253_402_300_800.0) as u64);
        assert_eq!(parse(&text), by_httpdate(&text), "{text}");
    });
}

#[test]
fn a_two_digit_year_is_at_most_fifty_years_ahead() {
    let in_year = |year: &str| parse(&format!("01-Jan-{year} 00:00:00 GMT")).unwrap();
    for (short, full) in [("00", "2000"), ("60", "2060"), ("76", "2076")] {
        assert_eq!(in_year(short), in_year(full));
    }
    assert_eq!(in_year("77"), in_year("1977"));
    assert_eq!(in_year("99"), in_year("1999"));
    let later = date::parse(b"01-Jan-10 00:00:00 GMT", in_year("2090"));
    assert_eq!(later, Some(in_year("2110")));
}

#[test]
fn second_sixty_is_a_leap_second() {
    let leap = parse("Sat, 31 Dec 2016 23:59:60 GMT");
    assert_eq!(leap, by_httpdate("Sun, 01 Jan 2017 00:00:00 GMT"));
}

#[test]
fn offsets_and_fractions_count() {
    for (text, milliseconds) in [
        ("2026-03-03T07:05:00Z", 0.0),
        ("2026-03-03t07:05:01.25z", 1250.0),
        ("2026-03-03T07:05Z", 0.0),
        ("2026-03-03T09:35:00+02:30", 0.0),
        ("2026-03-02T23:05:00-08:00", 0.0),
        ("Tue, 03 Mar 2026 12:50:00 +0545", 0.0),
        ("Tue, 03 Mar 2026 07:05:09 UTC", 9000.0),
    ] {
        assert_eq!(parse(text), Some(NOW + milliseconds), "{text}");
    }
}

#[test]
fn a_header_that_came_twice_is_still_a_date() {
    for text in forms(1_772_521_500) {
        assert_eq!(parse(&format!("{text}, {text}")), Some(NOW), "{text}");
    }
}

#[test]
fn february_has_a_29th_only_in_leap_years() {
    for (year, leap) in [(2000, true), (2024, true), (2026, false), (2100, false)] {
        let parsed = parse(&format!("29 Feb {year} 00:00:00 GMT"));
        assert_eq!(parsed.is_some(), leap, "{year}");
    }
}

#[test]
fn what_is_no_date_is_refused() {
    for text in [
        "",
        "-1",
        "5, 10",
        "soon",
        "03 Mar 2026",
        "07:05:09",
        "Mar 2026 07:05:09 GMT",
        "1 03 Mar 2026 07:05:09 GMT",
        "00 Mar 2026 07:05:09 GMT",
        "31 Apr 2026 07:05:09 GMT",
        "32 Dec 2026 07:05:09 GMT",
        "03 Foo 2026 07:05:09 GMT",
        "03 Mar 100 07:05:09 GMT",
        "03 Mar 10000 07:05:09 GMT",
        "03 Mar 2026 24:00:00 GMT",
        "03 Mar 2026 07:60:00 GMT",
        "03 Mar 2026 07:05:61 GMT",
        "03 Mar 2026 07: GMT",
        "03 Mar 2026 07:05:09 PST",
        "03 Mar 2026 07:05:09 +2400",
        "03 Mar 2026 07:05:09 08:00:00",
        "2026-00-03T07:05:09Z",
        "2026-13-03T07:05:09Z",
        "2026-03-03T07:05:09+",
    ] {
        assert_eq!(parse(text), None, "{text}");
    }
}
