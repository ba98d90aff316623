//! Threads of their own for bulk work.
//!
//! The allocator keeps what each thread has freed, so the fewer threads handle whole feeds, the
//! less memory stays behind. They can also be told to leave the processor to the window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
};

type Job = Box<dyn FnOnce() + Send>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Usual,
    /// For good: a thread cannot get its priority back.
    Low,
}

/// Has as many threads as it has ever had jobs at once.
#[derive(Default)]
pub struct Workers {
    idle: Mutex<Vec<Sender<Job>>>,
}

impl Workers {
    /// Blocks. A panic in `work` goes on in the caller.
    pub fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let (done, result) = mpsc::channel();
        let job = Box::new(move || {
            if priority == Priority::Low {
                lower_own_priority();
            }
            done.send(panic::catch_unwind(AssertUnwindSafe(work))).ok();
        });
        let worker = self.idle().pop().unwrap_or_else(start_worker);
        worker.send(job).ok();
        let result = result.recv().expect("a worker lives as long as its sender");
        self.idle().push(worker);
        result.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Sender<Job>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start_worker() -> Sender<Job> {
    let (worker, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || jobs.into_iter().for_each(|job| job()));
    worker
}

/// Only on Linux is the nice value a thread's own.
fn lower_own_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(None, 10).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_thread_does_job_after_job_and_outlives_a_panic() {
        let workers = Workers::default();
        let thread = || workers.run(Priority::Usual, || thread::current().id());
        let first = thread();
        assert_ne!(first, thread::current().id());
        let failed = panic::catch_unwind(|| workers.run(Priority::Usual, || panic!("on purpose")));
        assert_eq!(failed.unwrap_err().downcast_ref(), Some(&"on purpose"));
        assert_eq!(thread(), first);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_low_priority_is_the_workers_alone() {
        let nice = || rustix::process::getpriority_process(None).unwrap();
        let before = nice();
        assert!(Workers::default().run(Priority::Low, nice) >= 10);
        assert_eq!(nice(), before);
    }
}
