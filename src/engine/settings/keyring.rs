//! Wraps the system's store of passwords in an interface that tests can replace.

use std::sync::Arc;

use crate::model::PasswordTrouble;

const SERVICE: &str = "Betimes";
/// Setting this environment variable turns the keyring off, which keeps a profile self-contained,
/// as tests need.
const NO_KEYRING: &str = "BETIMES_NO_KEYRING";

/// A store of passwords. Every method blocks, and may wait for the user to answer a prompt.
pub trait Keyring: Send + Sync {
    fn get(&self, account: &str) -> Result<String, PasswordTrouble>;
    fn set(&self, account: &str, password: &str) -> Result<(), PasswordTrouble>;
    fn delete(&self, account: &str) -> Result<(), PasswordTrouble>;
}

pub struct SystemKeyring;

impl SystemKeyring {
    pub fn unless_switched_off() -> Option<Arc<dyn Keyring>> {
        std::env::var_os(NO_KEYRING).is_none().then(|| Arc::new(Self) as _)
    }
}

impl Keyring for SystemKeyring {
    fn get(&self, account: &str) -> Result<String, PasswordTrouble> {
        entry(account).and_then(|entry| entry.get_password()).map_err(|error| trouble(&error))
    }

    fn set(&self, account: &str, password: &str) -> Result<(), PasswordTrouble> {
        entry(account)
            .and_then(|entry| entry.set_password(password))
            .map_err(|error| trouble(&error))
    }

    fn delete(&self, account: &str) -> Result<(), PasswordTrouble> {
        entry(account).and_then(|entry| entry.delete_credential()).map_err(|error| trouble(&error))
    }
}

/// Connects to the Secret Service anew for each call, because `keyring` would remember for good
/// that the service was not there yet.
#[cfg(target_os = "linux")]
fn entry(account: &str) -> keyring::Result<keyring::Entry> {
    use keyring_core::api::CredentialStoreApi;
    let inner = zbus_secret_service_keyring_store::Store::new()?.build(SERVICE, account, None)?;
    Ok(keyring::Entry { inner })
}

#[cfg(not(target_os = "linux"))]
fn entry(account: &str) -> keyring::Result<keyring::Entry> {
    keyring::Entry::new(SERVICE, account)
}

fn trouble(error: &keyring::Error) -> PasswordTrouble {
    match error {
        keyring::Error::NoStorageAccess(_) => PasswordTrouble::Locked,
        keyring::Error::PlatformFailure(_) | keyring::Error::NoDefaultStore => {
            PasswordTrouble::NoKeyring
        }
        _ => PasswordTrouble::NotStored,
    }
}
