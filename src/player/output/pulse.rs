//! Plays through the native protocol of the Linux sound servers, with no library of theirs.

use std::{
    io::{BufReader, Read},
    os::unix::net::UnixStream,
    time::{Duration, SystemTime},
};

use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandTag, CreatePlaybackStreamReply,
    DESCRIPTOR_SIZE, LatencyParams, PlaybackLatency, PlaybackStreamParams, Prop, Props,
    ProtocolError, SampleFormat, SampleSpec,
    stream::{BufferAttr, StreamFlags},
};

use super::{Backlog, Format, Output, no_sound};
use crate::player::PlayerError;

/// A server that takes longer than this to answer counts as gone.
const TIMEOUT: Duration = Duration::from_secs(5);
/// The server is asked for this latency, which bounds how long sound goes on after a pause.
const LATENCY: Duration = Duration::from_millis(150);
/// Samples are sent in blocks of this many, which is well below any server's limit.
const BLOCK_SAMPLES: usize = 8192;
const SAMPLE_BYTES: usize = size_of::<f32>();

pub struct Stream {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    format: Format,
}

impl Stream {
    pub fn open(format: Format) -> Result<Self, PlayerError> {
        let path = pulseaudio::socket_path_from_env().ok_or_else(|| no_sound("no server"))?;
        let socket = UnixStream::connect(path).map_err(no_sound)?;
        socket.set_read_timeout(Some(TIMEOUT)).map_err(no_sound)?;
        socket.set_write_timeout(Some(TIMEOUT)).map_err(no_sound)?;
        let socket = BufReader::new(socket);
        let mut stream = Self { socket, version: protocol::MAX_VERSION, channel: 0, format };
        stream.introduce().map_err(no_sound)?;
        Ok(stream)
    }

    fn introduce(&mut self) -> Result<(), ProtocolError> {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply = self.ask(&Command::Auth(AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            // A server refuses a cookie of another length, even where it needs none.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        let (_, reply) = protocol::read_reply_message::<AuthReply>(&mut &*reply, self.version)?;
        self.version = self.version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Betimes");
        props.set(Prop::ApplicationIconName, c"betimes");
        self.ask(&Command::SetClientName(props))?;

        let reply = self.ask(&Command::CreatePlaybackStream(self.parameters()))?;
        let (_, created): (_, CreatePlaybackStreamReply) =
            protocol::read_reply_message(&mut &*reply, self.version)?;
        self.channel = created.channel;
        Ok(())
    }

    fn parameters(&self) -> PlaybackStreamParams {
        let channels = self.format.channels.get() as u8;
        let bytes_in = |time| (self.format.samples_in(time) * SAMPLE_BYTES) as u32;
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Betimes");
        props.set(Prop::MediaRole, c"music");
        PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels,
                sample_rate: self.format.rate.get(),
            },
            channel_map: if channels == 1 { ChannelMap::mono() } else { ChannelMap::stereo() },
            buffer_attr: BufferAttr {
                target_length: bytes_in(LATENCY),
                // Unless this is more than zero, a stream that runs dry skips what comes late.
                pre_buffering: bytes_in(LATENCY / 10),
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..PlaybackStreamParams::default()
        }
    }

    /// Sends a command, and returns the whole message that answers it. The server's requests for
    /// more sound are passed over, since the player keeps ahead of them.
    fn ask(&mut self, command: &Command) -> Result<Vec<u8>, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        loop {
            let mut message = vec![0; DESCRIPTOR_SIZE];
            self.socket.read_exact(&mut message)?;
            let length = protocol::read_descriptor(&mut &*message)?.length;
            self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
            let mut payload = &message[DESCRIPTOR_SIZE..];
            let mut fields = protocol::TagStructReader::new(&mut payload, self.version);
            let tag = fields.read_u32()?;
            if tag == CommandTag::Reply as u32 {
                return Ok(message);
            }
            if tag == CommandTag::Error as u32 {
                let _sequence = fields.read_u32()?;
                return Err(ProtocolError::ServerError(fields.read_enum()?));
            }
        }
    }
}

impl Output for Stream {
    fn write(&mut self, samples: &[f32]) -> Result<(), PlayerError> {
        for block in samples.chunks(BLOCK_SAMPLES) {
            let bytes: Vec<u8> = block.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, 0)
                .map_err(no_sound)?;
        }
        Ok(())
    }

    fn backlog(&mut self) -> Result<Backlog, PlayerError> {
        let question = LatencyParams { channel: self.channel, now: SystemTime::now() };
        let reply = self.ask(&Command::GetPlaybackLatency(question)).map_err(no_sound)?;
        let (_, timing): (_, PlaybackLatency) =
            protocol::read_reply_message(&mut &*reply, self.version).map_err(no_sound)?;
        let bytes = timing.write_offset.saturating_sub(timing.read_offset).max(0) as usize;
        Ok(Backlog {
            waiting: self.format.duration_of(bytes / SAMPLE_BYTES),
            latency: Duration::from_micros(timing.sink_usec),
        })
    }

    fn clear(&mut self) -> Result<(), PlayerError> {
        self.ask(&Command::FlushPlaybackStream(self.channel)).map(drop).map_err(no_sound)
    }
}
