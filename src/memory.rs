//! Gives freed memory back to the system. Only glibc needs to be told.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    use std::ffi::c_int;

    pub const M_TRIM_THRESHOLD: c_int = -1;
    pub const M_MMAP_THRESHOLD: c_int = -3;
    pub const M_ARENA_MAX: c_int = -8;

    #[expect(unsafe_code, reason = "declares functions that are safe with any arguments")]
    unsafe extern "C" {
        pub safe fn malloc_trim(pad: usize) -> c_int;
        pub safe fn mallopt(option: c_int, value: c_int) -> c_int;
    }
}

/// Limits glibc's heaps. Call it in a process that runs all day, before any thread starts. glibc
/// would give each thread a heap of its own, and let each keep twice the largest block ever freed,
/// so that one search could leave 50 MB behind.
pub fn keep_heaps_small() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        glibc::mallopt(glibc::M_ARENA_MAX, 4);
        glibc::mallopt(glibc::M_TRIM_THRESHOLD, 1 << 20);
        glibc::mallopt(glibc::M_MMAP_THRESHOLD, 2 << 20);
    }
}

/// Releases the free memory in the middle of the heaps, which after a large refresh is tens of
/// megabytes.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::malloc_trim(0);
}
