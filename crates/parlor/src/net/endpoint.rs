//! An iroh endpoint that contacts only its relay, the system's name server and its peers.

use std::{env, net::SocketAddr, time::Duration};

use anyhow::{Result, bail};
use iroh::{
    Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, RelayUrl, SecretKey,
    dns::DnsResolver,
    endpoint::{BindOpts, QuicTransportConfig, presets},
    tls::CaTlsConfig,
};
use rustls_pki_types::{CertificateDer, pem::PemObject};
use tokio::runtime::{self, Runtime};

use crate::{
    failure,
    text::{Problem, excerpt},
    together::{
        Secret,
        invitation::{Flaw, Invitation, MAX_RELAY, Route},
    },
    usage,
};

pub(super) const ALPN: &[u8] = b"parlor";
/// iroh would try a relay for ever.
const MAX_RELAY_WAIT: Duration = Duration::from_secs(10);
/// More addresses would only make an invitation long.
const MAX_ADDRESSES: usize = 4;
/// The bytes that a peer may send ahead of our reading.
const RECEIVE_WINDOW: u32 = 256 << 10;

/// What introduces the players.
#[derive(Clone)]
pub(crate) enum Relay {
    /// The nearest of iroh's.
    Public,
    At(RelayUrl),
    None,
}

impl Relay {
    /// The value of `--relay`.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let is_web = |url: &RelayUrl| {
            ["http", "https"].contains(&url.scheme()) && url.as_str().len() <= MAX_RELAY
        };
        match text.trim().parse().ok().filter(is_web) {
            Some(url) => Ok(Self::At(url)),
            None if text.trim().eq_ignore_ascii_case("none") => Ok(Self::None),
            None => Err(usage!(
                "'{}'은(는) 릴레이 주소가 아닙니다. https://로 시작하는 주소나 none을 쓰세요",
                "'{}' is no relay: give a URL that starts with https:// or http://, or none",
                excerpt(text)
            )),
        }
    }

    pub fn of(route: &Route) -> Result<Self, Problem> {
        match route {
            Route::Relay(url) => Self::parse(url).map_err(|_| Flaw::Damaged.into()),
            Route::Addresses(_) => Ok(Self::None),
        }
    }
}

/// An endpoint, and the runtime that serves it.
pub(crate) struct Station {
    pub(super) runtime: Runtime,
    pub(super) endpoint: Endpoint,
}

impl Station {
    /// Opens `sockets`, or any if none are given, and waits for the relay.
    pub fn open(key: Secret, relay: &Relay, sockets: &[SocketAddr]) -> Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let endpoint = runtime.block_on(async {
            let endpoint = bind(key, relay, sockets).await?;
            reach_relay(&endpoint, relay).await.map(|()| endpoint)
        })?;
        Ok(Self { runtime, endpoint })
    }

    pub fn public_key(&self) -> Secret {
        Secret(*self.endpoint.id().as_bytes())
    }

    pub fn sockets(&self) -> Vec<SocketAddr> {
        self.endpoint.bound_sockets()
    }

    /// How guests reach this host.
    pub fn route(&self) -> Result<Route, Problem> {
        let address = self.endpoint.addr();
        if let Some(url) = address.relay_urls().next() {
            return Ok(Route::Relay(url.to_string()));
        }
        let addresses = Vec::from_iter(address.ip_addrs().copied().take(MAX_ADDRESSES));
        (!addresses.is_empty()).then_some(Route::Addresses(addresses)).ok_or_else(|| {
            failure!(
                "이 컴퓨터의 주소를 찾지 못했습니다. --listen으로 알려 주세요",
                "this machine has no address: give one with --listen"
            )
        })
    }
}

/// Where a guest dials.
pub(crate) fn address_of(invitation: &Invitation) -> Result<EndpointAddr, Problem> {
    let host =
        EndpointAddr::new(EndpointId::from_bytes(&invitation.host.0).map_err(|_| Flaw::Damaged)?);
    Ok(match (Relay::of(&invitation.route)?, &invitation.route) {
        (Relay::At(url), _) => host.with_relay_url(url),
        (_, Route::Addresses(addresses)) => {
            addresses.iter().copied().fold(host, EndpointAddr::with_ip_addr)
        }
        _ => return Err(Flaw::Damaged.into()),
    })
}

async fn bind(key: Secret, relay: &Relay, sockets: &[SocketAddr]) -> Result<Endpoint> {
    // The other presets publish addresses, and the default resolver falls back to public ones.
    let resolver = DnsResolver::builder().with_system_defaults().disable_fallback().build();
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(RECEIVE_WINDOW.into());
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&key.0))
        .alpns(vec![ALPN.to_vec()])
        .dns_resolver(resolver)
        .net_report_config(probes)
        .transport_config(limits.build())
        .ca_tls_config(CaTlsConfig::embedded().with_extra_roots(own_authorities()?))
        .relay_mode(match relay {
            Relay::Public => RelayMode::Default,
            Relay::At(url) => RelayMode::custom([url.clone()]),
            Relay::None => RelayMode::Disabled,
        });
    if !sockets.is_empty() {
        builder = builder.clear_ip_transports();
    }
    for (nth, &socket) in sockets.iter().enumerate() {
        builder =
            builder.bind_addr_with_opts(socket, BindOpts::default().set_is_required(nth == 0))?;
    }
    // Two programs on one machine would always find a direct path.
    if cfg!(feature = "testing") && env::var_os("PARLOR_RELAY_ONLY").is_some() {
        builder = builder.clear_ip_transports();
    }
    let place = sockets.first().map_or(String::from("UDP"), SocketAddr::to_string);
    Ok(builder.bind().await.map_err(|error| {
        failure!(
            "{place}에서 연결을 받을 수 없습니다: {error:#}",
            "cannot listen on {place}: {error:#}"
        )
    })?)
}

/// The certificates in `PARLOR_RELAY_CA`, for a relay that no public authority vouches for.
fn own_authorities() -> Result<Vec<CertificateDer<'static>>, Problem> {
    let Some(path) = env::var_os("PARLOR_RELAY_CA").filter(|path| !path.is_empty()) else {
        return Ok(Vec::new());
    };
    CertificateDer::pem_file_iter(&path).and_then(Iterator::collect).map_err(|error| {
        failure!("인증서를 읽을 수 없습니다: {error}", "cannot be read as certificates: {error}")
            .about(path.display())
    })
}

async fn reach_relay(endpoint: &Endpoint, relay: &Relay) -> Result<()> {
    let name = match relay {
        Relay::None => return Ok(()),
        Relay::Public => "iroh".to_owned(),
        Relay::At(url) => excerpt(url.as_str()),
    };
    if tokio::time::timeout(MAX_RELAY_WAIT, endpoint.online()).await.is_err() {
        bail!(failure!(
            "릴레이({name})에 연결할 수 없습니다",
            "the relay cannot be reached ({name})"
        ));
    }
    // The home relay would follow the latency, and leave the invitation behind.
    let home = endpoint.addr().relay_urls().next().cloned();
    let public: Vec<RelayUrl> = RelayMode::Default.relay_map().urls();
    for url in public.iter().filter(|&url| Some(url) != home.as_ref()) {
        endpoint.remove_relay(url).await;
    }
    Ok(())
}
