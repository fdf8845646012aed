//! The link from a client to the party at its own machine, which plays on a thread of its own.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use iroh::EndpointAddr;
use tokio::sync::{mpsc::unbounded_channel, oneshot};

use super::{endpoint::Station, transport::serve, unverified};
use crate::{
    console::Alarm,
    game::Game,
    play::{Link, Request, Update},
    together::{Input, Order, Output, Party, TICK},
};

/// A client that is this far behind is being flooded, and its memory must have a limit.
const MAX_BACKLOG: usize = 50_000;

/// An input, with the means to say that it has been taken.
type Delivery<M> = (Input<M>, Option<oneshot::Sender<()>>);

pub(crate) struct RemoteLink<G: Game> {
    pub alarm: Arc<Alarm>,
    inputs: Sender<Delivery<G::Move>>,
    updates: Receiver<Result<Update<G>>>,
    transport: Option<JoinHandle<()>>,
    has_ended: bool,
}

impl<G: Game> RemoteLink<G> {
    /// Lets `party` play through `station`. A guest has a `host` to dial.
    pub fn start(
        party: impl Party<G> + Send + 'static,
        station: Station,
        host: Option<EndpointAddr>,
        start: Instant,
    ) -> Result<Self> {
        let ((inputs, received), (told, updates)) = (mpsc::channel(), mpsc::channel());
        let ((orders, ordered), alarm) = (unbounded_channel(), Arc::new(Alarm::new()?));
        let (from_peers, bell) = (inputs.clone(), alarm.clone());
        let deliver = Arc::new(move |input| {
            let (is_taken, taken) = oneshot::channel();
            let _ = from_peers.send((input, Some(is_taken)));
            taken
        });
        let Station { runtime, endpoint } = station;
        let transport = thread::spawn(move || {
            runtime.block_on(serve(endpoint, host, ordered, deliver));
            runtime.shutdown_background();
        });
        thread::spawn(move || {
            let tell = |update| {
                bell.ring();
                told.send(update).ok().filter(|()| bell.backlog() < MAX_BACKLOG)
            };
            let order = |order| drop(orders.send(order));
            if let Err(error) = play(party, &received, start, order, |update| tell(Ok(update))) {
                tell(Err(error));
            }
        });
        Ok(Self { alarm, inputs, updates, transport: Some(transport), has_ended: false })
    }
}

/// Gives `party` its inputs until it has ended.
fn play<G: Game>(
    mut party: impl Party<G>,
    inputs: &Receiver<Delivery<G::Move>>,
    start: Instant,
    order: impl Fn(Order),
    tell: impl Fn(Update<G>) -> Option<()>,
) -> Result<()> {
    let mut patience = Duration::ZERO;
    loop {
        let (input, is_taken) = inputs.recv_timeout(patience).unwrap_or((Input::Tick, None));
        let (outputs, mut is_last) = (party.handle(input, start.elapsed())?, false);
        patience = TICK;
        for output in outputs {
            match output {
                Output::Wire(wire) => order(wire),
                Output::Tell(update) => {
                    is_last |= matches!(update, Update::Closed(_));
                    ensure!(tell(update).is_some(), "the screen cannot keep up with the table");
                }
                Output::Again => patience = Duration::ZERO,
            }
        }
        is_taken.map(|is_taken| is_taken.send(()));
        if is_last {
            return Ok(());
        }
    }
}

impl<G: Game> Link<G> for RemoteLink<G> {
    fn send(&mut self, request: Request<G::Move>) -> Result<()> {
        // A party that has ended has told why.
        let _ = self.inputs.send((Input::Request(request), None));
        Ok(())
    }

    fn receive(&mut self, patience: Duration) -> Result<Option<Update<G>>> {
        // The alarm rings just before an update is there.
        let patience = if self.alarm.backlog() > 0 { Duration::MAX } else { patience };
        let update = match self.updates.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(anyhow!("the table has stopped")),
            Ok(update) => {
                self.alarm.acknowledge();
                update
            }
        };
        update.iter().for_each(unverified::follow);
        self.has_ended |= matches!(update, Err(_) | Ok(Update::Closed(_)));
        update.map(Some)
    }
}

impl<G: Game> Drop for RemoteLink<G> {
    /// Lets the last frames go out.
    fn drop(&mut self) {
        self.transport.take().filter(|_| self.has_ended).map(JoinHandle::join);
    }
}
