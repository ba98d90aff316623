//! Telling a dead host from a dead network. Linux answers at all of 127.0.0.0/8.

use crate::prelude::*;

fn subscribed_to_closed<const N: usize>(hosts: [u8; N]) -> (Reader, [ClosedPort; N]) {
    let (reader, ports) = (Reader::new(), hosts.map(ClosedPort::new));
    reader.import(&ports.each_ref().map(|port| port.url("/feed")));
    (reader, ports)
}

#[test]
fn being_offline_blames_no_feed_and_ends_when_a_probe_is_answered() {
    let (reader, ports) = subscribed_to_closed([2, 3, 4]);
    let out = reader.run(&["refresh"]);
    assert_has(&out, "This computer seems to be offline");
    assert_lacks(&out, "Feed 1");
    assert_eq!(pluck(&reader.column(&["list"], "reason"), "code"), json!(["offline"; 3].to_vec()));
    assert_has(&reader.run(&["refresh"]), "0 checked, 3 waiting for the network.");
    assert_has(
        &reader.refresh_after(6 * MINUTE),
        "1 checked (1 failed), 2 waiting for the network.",
    );
    assert_eq!(reader.column(&["list"], "failures"), json!([0, 0, 0]));
    assert_eq!(reader.json(&["why", "1"])["history"], json!([]));

    let servers = ports.map(ClosedPort::open);
    for server in &servers {
        server.feed("/feed", 2);
    }
    assert_has(&reader.refresh_after(6 * MINUTE), "3 checked. 6 new articles.");
    assert_eq!(servers.map(|server| server.requests().len()), [1; 3]);
}

#[test]
fn refresh_all_does_not_wait_for_the_next_probe() {
    let (reader, ports) = subscribed_to_closed([2, 3, 4]);
    reader.run(&["refresh"]);
    let servers = ports.map(ClosedPort::open);
    for server in &servers {
        server.feed("/feed", 1);
    }
    assert_has(&reader.run(&["refresh", "--all"]), "3 checked. 3 new articles.");
}

#[test]
fn a_probe_takes_a_feed_that_has_not_been_tried() {
    let (reader, _ports) = subscribed_to_closed::<20>(std::array::from_fn(|at| at as u8 + 2));
    assert_has(&reader.run(&["refresh"]), "This computer seems to be offline");
    let server = Server::start();
    reader.import(&[server.feed("/feed", 1)]);
    assert_has(&reader.refresh_after(6 * MINUTE), "21 checked (20 failed).");
}

#[test]
fn two_dead_hosts_are_not_a_dead_network() {
    let (reader, _ports) = subscribed_to_closed([2, 3, 3]);
    assert_has(&reader.run(&["refresh"]), "Feed 1: No connection could be made to 127.0.0.2.");
    assert_eq!(reader.column(&["list"], "failures"), json!([1, 1, 1]));
}

#[test]
fn one_answer_shows_that_the_other_hosts_are_at_fault() {
    let ((reader, _ports), server) = (subscribed_to_closed([2, 3, 4]), Server::start());
    reader.import(&[server.feed("/feed", 1)]);
    assert_has(&reader.run(&["refresh"]), "4 checked (3 failed).");
    assert_eq!(reader.column(&["list"], "failures"), json!([1, 1, 1, 0]));
}

#[test]
fn a_host_that_hangs_delays_no_other() {
    let (reader, ports) = subscribed_to_closed([2, 3]);
    let [stuck, quick] = ports.map(ClosedPort::open);
    stuck.serve("/feed", Reply::hang());
    quick.feed("/feed", 2);
    let _refresh = reader.start(&["refresh"]);
    eventually(|| reader.count(&["articles"]) == 2 && stuck.requests().len() == 1);
    assert_eq!(reader.json(&["why", "1"])["last_check"], Value::Null);
}

#[test]
fn a_few_dead_blogs_of_a_farm_that_answers_are_not_a_dead_network() {
    let (reader, server, ports) = (Reader::new(), Server::start(), [2, 3, 4].map(ClosedPort::new));
    let list = xsaf(&ports.each_ref().map(|port| port.url("/feed")));
    reader.run(&["farm", "add", &server.publish("/?export", list)]);
    assert_has(&reader.refresh_after(3 * HOUR), "3 checked (3 failed).");
    assert_eq!(pluck(&reader.column(&["list"], "reason"), "code"), json!(["error"; 3].to_vec()));
}
