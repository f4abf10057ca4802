//! `edgewise upgrade-postgres`.

use std::path::PathBuf;

use clap::Args;
use private_postgres::{DAYS_KEPT, Upgrade};

use super::private_database::PrivateOptions;

#[derive(Args)]
pub struct UpgradePostgres {
    #[command(flatten)]
    private: PrivateOptions,

    /// Where the programs of the database's present version are, if not on PATH or in a usual
    /// place. --postgres-bin names those to move to.
    #[arg(long, env = "EDGEWISE_OLD_POSTGRES_BIN", value_name = "DIR")]
    old_postgres_bin: Option<PathBuf>,
}

pub fn run(UpgradePostgres { private, old_postgres_bin }: &UpgradePostgres) -> anyhow::Result<()> {
    let options = private.for_cluster();
    let data_dir = options.data_dir.display();
    match private_postgres::upgrade(&options, old_postgres_bin.as_deref())? {
        Upgrade::NotNeeded { version } => println!(
            "{data_dir} is already on PostgreSQL {version}. To move to a later one, install it, \
             or name its programs with --postgres-bin"
        ),
        Upgrade::Done { from, to, old_cluster } => {
            println!("moved {data_dir} from PostgreSQL {from} to {to}");
            println!("the server will delete {} in {DAYS_KEPT} days", old_cluster.display());
            if let Some(bin_dir) = &options.bin_dir {
                println!("start the server with --postgres-bin {bin_dir:?}");
            }
        }
    }
    Ok(())
}
