//! A real HTTP server on loopback, for tests. It uses only `std`, so `tests/` can include it too.

#![allow(dead_code, reason = "each test crate uses a part of it")]

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A scripted server, which stops listening when it is dropped. A path without a script gets a 404.
pub struct Server {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

type ReplyScript = Arc<dyn Fn(&ReceivedRequest) -> Reply + Send + Sync>;

#[derive(Default)]
struct State {
    scripts: HashMap<String, ReplyScript>,
    requests: Vec<ReceivedRequest>,
}

impl Server {
    pub fn start() -> Self {
        Self::on(TcpListener::bind("127.0.0.1:0").expect("a free port"))
    }

    /// Starts a server on a loopback address that stands for a public host, so that its feeds are
    /// shared.
    pub fn public() -> Self {
        Self::on(TcpListener::bind("127.0.10.1:0").expect("a free port"))
    }

    pub fn on(listener: TcpListener) -> Self {
        let address = listener.local_addr().expect("an address");
        let state = Arc::default();
        let shared = Arc::downgrade(&state);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Some(state) = shared.upgrade() else { break };
                // Errors are ignored, since a client may hang up at any point.
                thread::spawn(move || answer(&stream, state).ok());
            }
        });
        Self { address, state }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// Answers every path that has no script of its own.
    pub fn serve_the_rest(
        &self,
        script: impl Fn(&ReceivedRequest) -> Reply + Send + Sync + 'static,
    ) {
        self.serve_with("*", script);
    }

    /// Gives this answer from now on, and returns the URL. The path includes any query.
    pub fn serve(&self, path: &str, reply: Reply) -> String {
        self.serve_with(path, move |_| reply.clone())
    }

    pub fn serve_with(
        &self,
        path: &str,
        script: impl Fn(&ReceivedRequest) -> Reply + Send + Sync + 'static,
    ) -> String {
        lock(&self.state).scripts.insert(path.to_owned(), Arc::new(script));
        self.url(path)
    }

    /// Returns the requests received so far, in order of arrival.
    pub fn requests(&self) -> Vec<ReceivedRequest> {
        lock(&self.state).requests.clone()
    }

    pub fn requests_for(&self, path: &str) -> Vec<ReceivedRequest> {
        self.requests().into_iter().filter(|request| request.path == path).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // A connection wakes the listening thread, which then finds the state gone and ends.
        drop(std::mem::take(&mut self.state));
        TcpStream::connect(self.address).ok();
    }
}

#[derive(Debug, Clone)]
pub struct ReceivedRequest {
    pub method: String,
    pub path: String,
    /// The headers, with their names in lower case.
    pub headers: HashMap<String, Vec<u8>>,
    pub body: String,
    pub started: Instant,
}

impl ReceivedRequest {
    pub fn header(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.headers.get(&name.to_ascii_lowercase())?).ok()
    }

    fn read(stream: &TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(stream);
        let mut lines = reader.by_ref().split(b'\n').map_while(Result::ok);
        let first = String::from_utf8(lines.next()?).ok()?;
        let mut words = first.split(' ').map(str::to_owned);
        let method = words.next()?;
        let path = words.next()?;
        let started = Instant::now();
        let headers = lines.map_while(|line| {
            let colon = line.iter().position(|&byte| byte == b':')?;
            let name = String::from_utf8_lossy(&line[..colon]).to_ascii_lowercase();
            Some((name, line[colon + 1..].trim_ascii().to_vec()))
        });
        let mut request =
            Self { method, path, headers: headers.collect(), body: String::new(), started };
        let length = request.header("Content-Length").and_then(|length| length.parse().ok());
        reader.take(length.unwrap_or(0)).read_to_string(&mut request.body).ok()?;
        Some(request)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Reply {
    status: u16,
    headers: Vec<u8>,
    body: Vec<u8>,
    delay: Duration,
    delivery: ReplyDelivery,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum ReplyDelivery {
    #[default]
    Whole,
    Unmeasured,
    Trickle(Duration),
    CutOff(usize),
    Stall(usize),
    Hang,
}

impl Reply {
    pub fn ok(body: impl Into<Vec<u8>>) -> Self {
        Self::status(200).body(body)
    }

    pub fn status(status: u16) -> Self {
        Self { status, ..Self::default() }
    }

    pub fn redirect(status: u16, location: &str) -> Self {
        Self::status(status).header("Location", location)
    }

    /// Sends nothing, until the client hangs up.
    pub fn hang() -> Self {
        Self { delivery: ReplyDelivery::Hang, ..Self::default() }
    }

    pub fn body(self, body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..self }
    }

    pub fn header(mut self, name: &str, value: impl AsRef<[u8]>) -> Self {
        self.headers.extend([name.as_bytes(), b": ", value.as_ref(), b"\r\n"].concat());
        self
    }

    /// Waits before it sends anything.
    pub fn delay(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Sends no `Content-Length`.
    pub fn unmeasured(self) -> Self {
        Self { delivery: ReplyDelivery::Unmeasured, ..self }
    }

    /// Pauses before each byte of the body.
    pub fn trickle(self, pause: Duration) -> Self {
        Self { delivery: ReplyDelivery::Trickle(pause), ..self }
    }

    /// Hangs up after so many bytes of the body.
    pub fn cut_off(self, after: usize) -> Self {
        Self { delivery: ReplyDelivery::CutOff(after), ..self }
    }

    /// Falls silent after so many bytes of the body.
    pub fn stall(self, after: usize) -> Self {
        Self { delivery: ReplyDelivery::Stall(after), ..self }
    }

    fn head(&self) -> Vec<u8> {
        let start = format!("HTTP/1.1 {} Scripted\r\nConnection: close\r\n", self.status);
        let measured = self.status != 304 && self.delivery != ReplyDelivery::Unmeasured;
        let length = measured.then(|| format!("Content-Length: {}\r\n", self.body.len()));
        [start.as_bytes(), length.unwrap_or_default().as_bytes(), &self.headers, b"\r\n"].concat()
    }

    fn send(&self, mut stream: &TcpStream) -> io::Result<()> {
        let await_hang_up =
            |mut stream: &TcpStream| io::copy(&mut stream, &mut io::sink()).map(drop);
        stream.set_nodelay(true)?;
        thread::sleep(self.delay);
        if self.delivery != ReplyDelivery::Hang {
            stream.write_all(&self.head())?;
        }
        match self.delivery {
            ReplyDelivery::Whole | ReplyDelivery::Unmeasured => stream.write_all(&self.body),
            ReplyDelivery::Trickle(pause) => self.body.iter().try_for_each(|&byte| {
                thread::sleep(pause);
                stream.write_all(&[byte])
            }),
            ReplyDelivery::CutOff(after) => stream.write_all(&self.body[..after]),
            ReplyDelivery::Stall(after) => {
                stream.write_all(&self.body[..after])?;
                await_hang_up(stream)
            }
            ReplyDelivery::Hang => await_hang_up(stream),
        }
    }
}

fn answer(stream: &TcpStream, state: Arc<Mutex<State>>) -> io::Result<()> {
    let Some(request) = ReceivedRequest::read(stream) else { return Ok(()) };
    lock(&state).requests.push(request.clone());
    let script =
        [&request.path, "*"].into_iter().find_map(|path| lock(&state).scripts.get(path).cloned());
    drop(state);
    script.map_or_else(|| Reply::status(404), |script| script(&request)).send(stream)
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
