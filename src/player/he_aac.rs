//! Recognises HE-AAC that calls itself plain AAC. The decoder would leave out its high tones, and
//! often its second channel, without a word.
//!
//! Such a packet ends with a fill element of spectral band replication (SBR), which can be found by
//! reading backwards, without decoding the rest.

use symphonia::core::codecs::audio::{AudioCodecParameters, well_known::CODEC_ID_AAC};

/// The plain part of HE-AAC has half the sampling rate, and so never more than this.
const HIGHEST_CORE_RATE: u32 = 24_000;
/// About one plain packet in fifty looks like SBR by chance, so several of the first have to.
const PACKETS_EXAMINED: u32 = 12;
const PACKETS_AS_PROOF: u32 = 6;
/// An encoder may put this many fill elements of padding after the one with SBR.
const MOST_PADDINGS: u32 = 8;

const ID_FILL: u32 = 0b110;
const ID_END: u32 = 0b111;

#[derive(Default)]
pub struct HeAacDetector {
    examined: u32,
    with_sbr: u32,
}

impl HeAacDetector {
    pub fn is_proved_by(&mut self, parameters: &AudioCodecParameters, packet: &[u8]) -> bool {
        if parameters.codec == CODEC_ID_AAC
            && parameters.sample_rate.is_some_and(|rate| rate <= HIGHEST_CORE_RATE)
            && self.examined < PACKETS_EXAMINED
        {
            self.examined += 1;
            self.with_sbr += u32::from(has_sbr(packet));
        }
        self.with_sbr >= PACKETS_AS_PROOF
    }
}

fn has_sbr(packet: &[u8]) -> bool {
    let Some(last) = packet.iter().rposition(|byte| *byte != 0) else { return false };
    let used = (last + 1) * 8 - packet[last].trailing_zeros() as usize;
    used.checked_sub(3).is_some_and(|end| {
        bits(packet, end, 3) == ID_END && has_sbr_before(packet, end, MOST_PADDINGS)
    })
}

/// Says whether a fill element with SBR ends at the bit `end`, or at padding that ends there.
fn has_sbr_before(packet: &[u8], end: usize, paddings: u32) -> bool {
    (0..270).any(|count: u32| {
        // A count of 15 bytes or more goes on in a second field.
        let (header, header_bits) = match count {
            0..15 => (ID_FILL << 4 | count, 7),
            _ => (ID_FILL << 12 | 15 << 8 | (count - 14), 15),
        };
        let Some(start) = end.checked_sub(count as usize * 8 + header_bits) else { return false };
        if bits(packet, start, header_bits) != header {
            return false;
        }
        match if count == 0 { 0 } else { bits(packet, start + header_bits, 4) } {
            0b1101 | 0b1110 => true,
            0b0000 | 0b0001 => paddings > 0 && has_sbr_before(packet, start, paddings - 1),
            _ => false,
        }
    })
}

fn bits(bytes: &[u8], start: usize, count: usize) -> u32 {
    let bit = |at: usize| u32::from(bytes[at / 8] >> (7 - at % 8) & 1);
    (start..start + count).fold(0, |value, at| value << 1 | bit(at))
}
