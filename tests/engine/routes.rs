//! From the path of a request to the route that the pacer keeps.

use respite::options::Scope;
use respite::shared::Part;

use crate::support::settings;

fn routes() -> impl FnMut(&str) -> u64 {
    let mut pacer = Part::new(settings(Scope::Pacer, ""));
    move |path| pacer.request_key(7, path.as_bytes())
}

fn name(number: usize) -> String {
    "a".repeat(number + 1)
}

#[test]
fn a_segment_is_an_id_if_it_starts_with_a_digit_or_has_more_than_two() {
    let mut key = routes();
    assert_eq!(key("x123"), key("7"));
    assert_ne!(key("x12"), key("7"));
}

#[test]
fn after_several_names_a_new_one_is_an_id_until_it_comes_again() {
    let mut key = routes();
    let keys = [0, 1, 2, 3, 4, 4].map(|number| key(&name(number)));
    let id = key("7");
    assert_eq!(
        keys.map(|it| it == id),
        [false, false, false, false, true, false]
    );
}

#[test]
fn among_very_many_names_only_the_frequent_are_routes() {
    let mut key = routes();
    for number in 0..160 {
        key(&name(number));
    }
    // One visit in sixteen is passed at the eleventh.
    let visits = [(); 12].map(|()| key(&name(9)));
    let id = key("7");
    assert_eq!(visits.iter().position(|&it| it != id), Some(9));
    // A name that came too late to be remembered stays an id.
    assert!((0..50).all(|_| key(&name(49)) == id));
}

#[test]
fn what_it_has_learned_is_forgotten_past_256_places() {
    for (places, remembers) in [(255, true), (256, false)] {
        let mut pacer = Part::new(settings(Scope::Pacer, ""));
        for number in 0..9 {
            pacer.request_key(0, name(number).as_bytes());
        }
        for origin in 1..=places {
            pacer.request_key(origin, b"users");
        }
        let is_id = pacer.request_key(0, b"new") == pacer.request_key(0, b"7");
        assert_eq!(is_id, remembers);
    }
}

#[test]
fn a_place_that_has_held_many_names_holds_ids() {
    let mut key = routes();
    for length in 1..200 {
        key(&format!("/users/{}", "a".repeat(length)));
    }
    assert_eq!(key("/users/ada"), key("/users/grace"));
    assert_ne!(key("/teams/red"), key("/teams/blue"));
}
