//! Chooses the software renderer where Linux has no real graphics card. An emulated card costs
//! several times the memory and is slower too.

use std::{env, fs, os::unix::process::CommandExt, path::Path, process::Command};

const BACKEND_VARIABLE: &str = "ICED_BACKEND";
/// These drivers offer rendering without dependable hardware behind it, so they do not count as a
/// card.
const VIRTUAL_DRIVERS: [&str; 6] =
    ["vgem", "vkms", "faux_driver", "virtio_gpu", "virtio-pci", "vmwgfx"];

/// Restarts the program with the software renderer if there is no real card, and returns only if
/// there is no need or no way. iced takes the choice only from the environment, which a running
/// program cannot change safely.
pub fn avoid_emulation() {
    if env::var_os(BACKEND_VARIABLE).is_none()
        && !has_card(Path::new("/"))
        && let Ok(program) = env::current_exe()
    {
        let error = Command::new(program)
            .args(env::args_os().skip(1))
            .env(BACKEND_VARIABLE, "tiny-skia")
            .exec();
        tracing::warn!("cannot choose the software renderer: {error}");
    }
}

fn has_card(root: &Path) -> bool {
    let is_real = |device: fs::DirEntry| {
        let name = device.file_name();
        let driver = fs::read_link(root.join("sys/class/drm").join(&name).join("device/driver"));
        name.to_string_lossy().starts_with("renderD")
            && driver.is_ok_and(|driver| !VIRTUAL_DRIVERS.iter().any(|name| driver.ends_with(name)))
    };
    // The first two devices belong to NVIDIA's own driver and to the card that Windows lends to
    // WSL.
    ["dev/nvidiactl", "dev/dxg"].iter().any(|device| root.join(device).exists())
        || fs::read_dir(root.join("dev/dri")).into_iter().flatten().flatten().any(is_real)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_card_with(devices: &[(&str, &str)]) -> bool {
        let root = tempfile::tempdir().unwrap();
        for (name, driver) in devices {
            let device = root.path().join("sys/class/drm").join(name).join("device");
            fs::create_dir_all(&device).unwrap();
            std::os::unix::fs::symlink(format!("../drivers/{driver}"), device.join("driver"))
                .unwrap();
            fs::create_dir_all(root.path().join("dev/dri").join(name)).unwrap();
        }
        has_card(root.path())
    }

    #[test]
    fn only_a_device_that_renders_in_hardware_is_a_card() {
        assert!(!has_card_with(&[]));
        assert!(!has_card_with(&[("card0", "qxl"), ("renderD128", "virtio-pci")]));
        assert!(has_card_with(&[("renderD128", "vgem"), ("renderD129", "amdgpu")]));
    }
}
