use super::*;
use crate::player::{Speed, frame_header::FrameHeader};

const VORBIS: &[u8] = include_bytes!("../../../tests/sound/vorbis.ogg");
const OPUS: &[u8] = include_bytes!("../../../tests/sound/tone.opus");

#[tokio::test]
async fn each_format_plays_and_seeks_both_ways_with_one_request() {
    for file in [CONSTANT_MP3, VARIABLE_MP3, BARE_VARIABLE_MP3, M4A, AAC, VORBIS] {
        let bench = Bench::serving(file).await;
        let player = bench.play(None);
        assert_eq!(bench.hear(&player, 1.7).await, 1);
        until_at(&player, 1.7).await;
        let length = player.controls().status().length.unwrap();
        assert!(length.abs_diff(seconds(12.0)) < seconds(0.4), "{length:?}");
        for second in [9, 3] {
            player.controls().seek(seconds(second.into()));
            assert_eq!(bench.hear(&player, 0.7).await, second);
            until_at(&player, f64::from(second) + 0.7).await;
        }
        assert_eq!(bench.starts(), [0]);
    }
}

#[tokio::test]
async fn a_speed_keeps_the_pitch_and_the_position() {
    for (speed, time) in [(Speed::FASTEST, 2.72), (Speed::SLOWEST, 2.3)] {
        let bench = Bench::serving(VARIABLE_MP3).await;
        let start = PlayOptions { at: None, speed, sound_system: bench.sound_system() };
        let (player, session) = Player::new(&bench.world.engine, bench.episode.clone(), start);
        tokio::spawn(session);
        let reached = time * speed.factor();
        assert_eq!(bench.hear(&player, time).await, reached as u32);
        until_at(&player, reached).await;
    }
}

#[tokio::test]
async fn an_advert_at_another_rate_is_played_at_its_own_pitch() {
    let tag = [b"ID3\x03\0\0\0\0\x01\0".as_slice(), &[0xff; 128]].concat();
    let bench = Bench::serving(&[CONSTANT_MP3, &tag, BARE_VARIABLE_MP3].concat()).await;
    let player = bench.play(Some(11.0));
    bench.recorder.allow(seconds(2.95));
    until("the second part", || bench.recorder.has_heard_all()).await;
    assert_eq!(bench.recorder.last_tone(), 1);
    player.controls().seek(seconds(17.0));
    assert_eq!(bench.hear(&player, 0.9).await, 5);
}

#[tokio::test]
async fn what_cannot_be_played_says_why() {
    assert_eq!(failure_of(OPUS).await, PlayerError::Unsupported);
    assert_eq!(failure_of(b"\n<!DOCTYPE html><title>Log in</title>").await, PlayerError::WebPage);
    let mut random = fastrand::Rng::with_seed(7);
    let noise: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(60_000).collect();
    let ruined = [&CONSTANT_MP3[..2000], &noise].concat();
    for file in [&noise, &ruined, &M4A[..M4A.len() / 2], &VARIABLE_MP3[..3000], &[]] {
        assert_eq!(failure_of(file).await, PlayerError::Damaged, "{} bytes", file.len());
    }
}

#[tokio::test]
async fn a_little_damage_is_played_past() {
    let mut file = CONSTANT_MP3.to_vec();
    file[2000..2400].fill(0xff);
    let bench = Bench::serving(&file).await;
    assert_eq!(bench.hear(&bench.play(None), 2.6).await, 2);
}

#[tokio::test]
async fn he_aac_that_calls_itself_plain_is_refused() {
    let mut file = Vec::new();
    let mut rest = AAC;
    while let Some(header) = FrameHeader::parse(rest) {
        let (frame, after) = rest.split_at(header.size);
        rest = after;
        let bits: String = frame
            .iter()
            .flat_map(|byte| format!("{byte:08b}").into_bytes())
            .map(char::from)
            .collect();
        let before_end = bits.trim_end_matches('0').strip_suffix("111").unwrap();
        // A fill element of two bytes, whose type is SBR, goes before the end of the packet.
        let bits = format!("{before_end}110 0010 1101 000000000000 111").replace(' ', "");
        let byte =
            |bits: &[u8]| u8::from_str_radix(&format!("{:0<8}", str::from_utf8(bits).unwrap()), 2);
        let mut frame: Vec<u8> =
            bits.as_bytes().chunks(8).map(|bits| byte(bits).unwrap()).collect();
        frame[4] = (frame.len() >> 3) as u8;
        frame[5] = (frame.len() << 5) as u8 | frame[5] & 0x1f;
        file.extend(frame);
    }
    assert_eq!(failure_of(&file).await, PlayerError::Unsupported);
}

#[tokio::test]
async fn playing_goes_on_from_its_place_once_the_sound_is_back() {
    let bench = Bench::serving(CONSTANT_MP3).await;
    let player = bench.play(Some(4.0));
    bench.hear(&player, 1.45).await;
    until_at(&player, 5.45).await;
    bench.recorder.set_broken(true);
    let no_sound = Phase::Failed(PlayerError::NoSound);
    until_status(player.controls(), "the failure", |it| it.phase == no_sound).await;
    bench.recorder.set_broken(false);
    player.controls().play();
    assert_eq!(bench.hear(&player, 0.5).await, 5);
    assert_eq!(bench.starts(), [0]);
}

#[tokio::test]
async fn a_chained_ogg_is_named_as_one() {
    assert_eq!(failure_of(&VORBIS.repeat(2)).await, PlayerError::ChainedOgg);
}
