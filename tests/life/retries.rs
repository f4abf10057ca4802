//! A retried request gets its first answer, though what it made has moved on since.

use serde_json::json;

use crate::helpers::*;
use crate::support::server;

#[tokio::test]
async fn late_retries_of_seeks_codes_and_rematches_change_nothing() {
    let node = server().await;
    let [ana, rui] = players(&node).await;

    let waiting = ana.post_with_key("/seeks", "first", slimetrail()).await.created();
    ana.post_with_key("/seeks", "renewal", slimetrail()).await.created();
    let paired = rui.post("/seeks", slimetrail()).await.created();
    assert_eq!(ana.post_with_key("/seeks", "first", slimetrail()).await.created(), waiting);
    assert_eq!(node.db.count("SELECT count(*) FROM seeks WHERE match_id IS NULL").await, 0);

    let original = text(&paired["match"]);
    ana.act(original, "resign").await.ok();
    let path = format!("/matches/{original}/rematch");
    let offered = ana.post(&path, json!({})).await.created();
    let accepted = rui.post_with_key(&path, "again", json!({})).await.ok();
    ana.act(text(&offered["id"]), "abort").await.ok();
    assert_eq!(rui.post_with_key(&path, "again", json!({})).await.ok(), accepted);

    let request = json!({"game": "slimetrail", "visibility": "unlisted", "seat": "none"});
    let lobby = ana.post("/matches", request).await.created();
    let (id, code) = (text(&lobby["id"]), json!({"code": lobby["join_code"]}));
    let joined = rui.post_with_key("/join", "code", code.clone()).await.ok();
    rui.act(id, "leave").await.ok();
    assert_eq!(rui.post_with_key("/join", "code", code).await.ok(), joined);
    assert_eq!(node.look(id).await["seats"], json!([null, null]));
}
