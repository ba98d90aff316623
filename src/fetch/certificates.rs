//! Verifies certificates with the system's verifier, and adds the handling of self-signed ones that
//! it lacks.

use std::sync::Arc;

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, OtherError, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::CryptoProvider,
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use rustls_platform_verifier::Verifier;

use crate::model::CertificateFault;

#[derive(Debug, thiserror::Error)]
#[error("self-signed certificate")]
struct SelfSigned;

#[derive(Debug)]
struct SelfSignedVerifier {
    system: Verifier,
}

/// Builds the TLS configuration. This loads the root certificates and blocks, so call it off the
/// async threads.
pub(super) fn tls_config(provider: Arc<CryptoProvider>) -> Result<ClientConfig, Error> {
    let verifier = Arc::new(SelfSignedVerifier { system: Verifier::new(Arc::clone(&provider))? });
    let builder =
        ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let mut config =
        builder.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth();
    config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
    Ok(config)
}

pub(super) fn fault(error: &Error) -> Option<CertificateFault> {
    use CertificateError as Bad;
    let Error::InvalidCertificate(error) = error else { return None };
    Some(match error {
        Bad::Expired | Bad::ExpiredContext { .. } => CertificateFault::Expired,
        Bad::NotValidYet | Bad::NotValidYetContext { .. } => CertificateFault::NotYetValid,
        Bad::NotValidForName | Bad::NotValidForNameContext { .. } => CertificateFault::WrongName,
        Bad::UnknownIssuer => CertificateFault::UnknownIssuer,
        Bad::Other(OtherError(other)) if other.is::<SelfSigned>() => CertificateFault::SelfSigned,
        _ => return None,
    })
}

/// Says whether a server's certificate was rejected for being marked as an authority, as `openssl
/// req -x509` marks them. Its dates have been checked by the time this error is given.
fn is_marked_as_authority(error: &CertificateError) -> bool {
    matches!(error, CertificateError::Other(OtherError(other))
        if other.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity))
}

fn is_self_signed(certificate: &CertificateDer<'_>) -> bool {
    webpki::EndEntityCert::try_from(certificate).is_ok_and(|it| it.issuer() == it.subject())
}

impl ServerCertVerifier for SelfSignedVerifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let error = match self.system.verify_server_cert(certificate, chain, name, ocsp, now) {
            Err(Error::InvalidCertificate(error)) if is_self_signed(certificate) => error,
            verdict => return verdict,
        };
        if is_marked_as_authority(&error) {
            // The user has put this very certificate among those that the system trusts.
            if rustls_native_certs::load_native_certs().certs.contains(certificate) {
                rustls::client::verify_server_name(
                    &ParsedCertificate::try_from(certificate)?,
                    name,
                )?;
                return Ok(ServerCertVerified::assertion());
            }
        } else if !matches!(error, CertificateError::UnknownIssuer | CertificateError::BadSignature)
        {
            return Err(error.into());
        }
        Err(CertificateError::Other(OtherError(Arc::new(SelfSigned))).into())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.system.verify_tls12_signature(message, certificate, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.system.verify_tls13_signature(message, certificate, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.system.supported_verify_schemes()
    }
}
