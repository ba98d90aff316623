//! Runs jobs on threads of the engine's own.
//!
//! The allocator keeps what each thread has freed, so the fewer threads handle whole feeds, the
//! less memory stays behind.

use std::{
    num::NonZero,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, OnceLock,
        mpsc::{self, Sender},
    },
    thread,
};

use tokio::sync::{Semaphore, oneshot};

use super::lock;

type QueuedJob = Box<dyn FnOnce() + Send>;

/// One thread that runs jobs in the order in which they were pushed. The thread starts with the
/// first job.
#[derive(Clone, Default)]
pub struct Queue(Arc<OnceLock<Sender<QueuedJob>>>);

impl Queue {
    /// Queues a job at once, and runs it whether or not the future is awaited. A panic in the job
    /// is resumed in whoever awaits the future.
    pub fn push<T, W>(&self, work: W) -> impl Future<Output = T> + Send + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce() -> T + Send + 'static,
    {
        let (done, result) = oneshot::channel();
        let job = move || drop(done.send(panic::catch_unwind(AssertUnwindSafe(work))));
        self.0.get_or_init(start_thread).send(Box::new(job)).ok();
        async {
            let result = result.await.expect("a queue's thread runs every job that it is sent");
            result.unwrap_or_else(|panic| panic::resume_unwind(panic))
        }
    }
}

fn start_thread() -> Sender<QueuedJob> {
    let (sender, jobs) = mpsc::channel::<QueuedJob>();
    thread::spawn(move || jobs.into_iter().for_each(|job| job()));
    sender
}

/// A pool that runs as many jobs at once as there are cores, up to eight, on as few threads as that
/// takes.
pub struct Pool {
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Queue>>>,
}

impl Pool {
    pub fn new() -> Self {
        Self::of(thread::available_parallelism().map_or(2, NonZero::get).min(8))
    }

    fn of(threads: usize) -> Self {
        Self { permits: Arc::new(Semaphore::new(threads)), idle: Arc::default() }
    }

    /// Runs a job when a permit is free. A job that has begun keeps its permit to its end, even if
    /// nobody waits for it any more.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        let thread = lock(&self.idle).pop().unwrap_or_default();
        let own = thread.clone();
        let idle = Arc::clone(&self.idle);
        let job = move || {
            let _permit = permit;
            let result = work();
            lock(&idle).push(own);
            result
        };
        thread.push(job).await
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_queue_keeps_the_order_of_pushing_and_outlives_a_panic() {
        let queue = Queue::default();
        let done = Arc::new(Mutex::new(Vec::new()));
        let job = |number| {
            let done = Arc::clone(&done);
            queue.push(move || lock(&done).push(number))
        };
        drop(job(1));
        let failed = queue.push(|| panic!("on purpose"));
        job(2).await;
        assert_eq!(*lock(&done), [1, 2]);
        let panic = AssertUnwindSafe(failed).catch_unwind().await.unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"on purpose"));
    }

    #[tokio::test]
    async fn a_cancelled_job_keeps_its_permit_until_it_ends() {
        let (pool, (finish, finished)) = (Pool::of(1), mpsc::channel::<()>());
        assert!(pool.run(move || finished.recv()).now_or_never().is_none());
        assert_eq!(pool.permits.available_permits(), 0);
        drop(finish);
        assert_eq!(pool.run(|| 7).await, 7);
    }
}
