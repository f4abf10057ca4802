//! Each stated limit admits real use, and refuses clearly past it.

mod counts;
mod rates;
mod school;
mod sizes;
mod slow_clients;
