//! Carrying frames: one QUIC stream for each connection, with a frame to a line.

use std::{collections::BTreeMap, time::Duration};

use anyhow::{Result, ensure};
use iroh::{
    Endpoint, EndpointAddr,
    endpoint::{Connection as Quic, RecvStream, SendStream},
};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, BufReader},
    select,
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::timeout,
};

use super::endpoint::ALPN;
use crate::together::{Connection, Input, MAX_FRAME, Order};

/// The frames that wait for one peer. The protocol's window is smaller, so only a liar fills it.
const MAX_QUEUED: usize = 2048;
/// How long the last frames of a connection may take to arrive.
const LINGER: Duration = Duration::from_secs(1);

/// Gives the party an input. The receiver says when it has been taken, so that one peer never has
/// more than a frame waiting there.
pub(super) type Deliver<M> =
    std::sync::Arc<dyn Fn(Input<M>) -> oneshot::Receiver<()> + Send + Sync>;

/// Follows `orders` until there are no more. A guest has a `host` to dial, and accepts nobody.
pub(super) async fn serve<M: Send + 'static>(
    endpoint: Endpoint,
    host: Option<EndpointAddr>,
    mut orders: mpsc::UnboundedReceiver<Order>,
    deliver: Deliver<M>,
) {
    let (mut queues, mut tasks, mut accepted) = (BTreeMap::new(), JoinSet::new(), 0);
    loop {
        select! {
            Some(incoming) = endpoint.accept() => {
                if host.is_some() {
                    incoming.ignore();
                    continue;
                }
                accepted += 1;
                let _ = deliver(Input::Accepted(Connection(accepted))).await;
                let opening = async {
                    let quic = incoming.await?;
                    Ok((quic.accept_bi().await?, quic))
                };
                queues.insert(Connection(accepted), carry(&mut tasks, Connection(accepted), opening, &deliver));
            }
            order = orders.recv() => match order {
                Some(Order::Dial(connection)) => {
                    let (endpoint, Some(host)) = (endpoint.clone(), host.clone()) else { continue };
                    let opening = async move {
                        let quic = endpoint.connect(host, ALPN).await?;
                        Ok((quic.open_bi().await?, quic))
                    };
                    queues.insert(connection, carry(&mut tasks, connection, opening, &deliver));
                }
                Some(Order::Send(connection, frame)) => {
                    if queues.get(&connection).is_some_and(|queue| queue.frames.try_send(frame).is_err()) {
                        queues.remove(&connection);
                    }
                }
                Some(Order::Close(connection)) => drop(queues.remove(&connection)),
                None => break,
            },
            Some(_) = tasks.join_next() => {}
        }
    }
    queues.clear();
    tasks.join_all().await;
    // Ending without this would look like a failure to the peers.
    let _ = timeout(LINGER, endpoint.close()).await;
}

/// The way to one peer. Dropping it closes the connection.
struct Queue {
    frames: mpsc::Sender<Vec<u8>>,
    _is_open: oneshot::Sender<()>,
}

/// Starts the task of a connection that is `opening`.
fn carry<M: Send + 'static>(
    tasks: &mut JoinSet<()>,
    connection: Connection,
    opening: impl Future<Output = Result<((SendStream, RecvStream), Quic)>> + Send + 'static,
    deliver: &Deliver<M>,
) -> Queue {
    let ((frames, queued), (is_open, mut closing)) =
        (mpsc::channel(MAX_QUEUED), oneshot::channel());
    let deliver = deliver.clone();
    tasks.spawn(async move {
        let opened = select! {
            opened = opening => opened.ok(),
            _ = &mut closing => None,
        };
        if let Some(((output, input), quic)) = opened {
            select! {
                _ = read(input, connection, &deliver) => {}
                _ = write(output, queued) => {}
                () = async { drop(closing.await); tokio::time::sleep(LINGER).await } => {}
            }
            quic.close(0_u8.into(), b"");
        }
        deliver(Input::Closed(connection));
    });
    Queue { frames, _is_open: is_open }
}

async fn read<M>(input: RecvStream, connection: Connection, deliver: &Deliver<M>) -> Result<()> {
    let mut input = BufReader::new(input);
    loop {
        let mut frame = Vec::new();
        (&mut input).take(MAX_FRAME as u64).read_until(b'\n', &mut frame).await?;
        ensure!(frame.pop() == Some(b'\n'), "the stream has ended, or a frame is too long");
        deliver(Input::Frame(connection, frame)).await?;
    }
}

/// After the last frame it waits: the peer closes the connection when it has read them all.
async fn write(mut output: SendStream, mut frames: mpsc::Receiver<Vec<u8>>) -> Result<()> {
    while let Some(mut frame) = frames.recv().await {
        frame.push(b'\n');
        output.write_all(&frame).await?;
    }
    output.finish()?;
    std::future::pending().await
}
