//! nginx on loopback. Its log shows what was really asked and answered.

use std::{
    fmt::Write as _,
    fs,
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    Result,
    library::Library,
    process::{Running, wait_for},
};

pub fn free_port() -> Result<u16> {
    Ok(TcpListener::bind("127.1.0.1:0")?.local_addr()?.port())
}

pub struct Server {
    log: PathBuf,
    _nginx: Running,
}

impl Server {
    pub fn start(nginx: &Path, library: &Library) -> Result<Self> {
        let mut config = "daemon off; master_process off; pid nginx.pid; error_log stderr crit;
            events { worker_connections 2000; }
            http { log_format statuses $status; access_log off; sendfile on;
            types { application/xml xml; image/jpeg jpg; }\n"
            .to_owned();
        // The built-in places for these belong to root.
        for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"] {
            writeln!(config, "{kind}_temp_path nginx-temp;")?;
        }
        config += "server { root site; location ~ xml$ { access_log answers.log statuses; }\n";
        for host in library.hosts() {
            writeln!(config, "listen {host};")?;
        }
        fs::write(library.folder.join("nginx.conf"), config + "} }\n")?;
        // The usual limit of 1,024 open files leaves no room beside the listening sockets.
        let script = r#"ulimit -n 4096 && exec "$0" -e stderr -p "$1" -c nginx.conf"#;
        let mut shell = Command::new("sh");
        let nginx = Running(shell.args(["-c", script]).arg(nginx).arg(&library.folder).spawn()?);
        wait_for("nginx", || Ok(library.hosts().all(|host| TcpStream::connect(host).is_ok())))?;
        Ok(Self { log: library.folder.join("answers.log"), _nginx: nginx })
    }

    pub fn forget_answers(&self) -> Result {
        Ok(fs::write(&self.log, "")?)
    }

    pub fn answers(&self) -> Result<usize> {
        Ok(fs::read_to_string(&self.log)?.lines().count())
    }

    /// Fails unless just these answers were given since the last call.
    pub fn expect(&self, count: usize, status: &str) -> Result {
        let log = fs::read_to_string(&self.log)?;
        let (all, right) =
            (log.lines().count(), log.lines().filter(|line| *line == status).count());
        if (all, right) != (count, count) {
            return Err(
                format!("expected {count} answers of {status}, got {right} of {all}").into()
            );
        }
        self.forget_answers()
    }
}
