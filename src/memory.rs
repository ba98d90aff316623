//! Giving freed memory back to the system.

/// glibc keeps what each thread has freed, which after a large refresh is tens of megabytes.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        #[expect(unsafe_code, reason = "declares a function that is safe with any argument")]
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
