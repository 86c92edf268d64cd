//! A real editor, set up as `docs/editor.md` says.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use serde_json::{Value, json};

use super::assert_says;
use crate::common::{Folder, checkout};

/// Types a wrong line without saving it, asks about the line above, and writes down the answers.
const SESSION: &str = r#"
vim.cmd("edit part.s")
vim.api.nvim_buf_set_lines(0, 1, 1, false, { ' .print "é😀",valeu' })
vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
local function ask(method)
  local at = { line = 0, character = 7 }
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = at }
  local _, answer = next(vim.lsp.buf_request_sync(0, method, params, 60000))
  return answer.result
end
local seen = { vim.diagnostic.get(0, { severity = 1 })[1], ask("textDocument/definition"), ask("textDocument/hover") }
vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
"#;

#[test]
#[ignore = "needs Debian's neovim"]
fn neovim_gets_a_diagnostic_a_definition_and_a_hover() {
    let page = fs::read_to_string(checkout("docs/editor.md")).unwrap();
    let blocks = page.split("```lua").skip(1);
    let blocks: Vec<_> = blocks.flat_map(|rest| rest.split("```").next()).collect();
    let [new, old] = blocks[..] else {
        panic!("the page should have a set-up for new versions, and one for old")
    };
    let folder = Folder::new();
    let set_up = format!("if vim.fn.has('nvim-0.11') == 1 then {new} else {old} end");
    folder.write("init.lua", set_up);
    folder.write("session.lua", SESSION);
    folder.write("my demo/main.s", "value = 7\r\n .include \"part.s\"\r\n");
    folder.write("my demo/part.s", " lda #value\r\n");

    let ours = Path::new(env!("CARGO_BIN_EXE_green64")).parent().unwrap();
    let path = env::var_os("PATH").unwrap();
    let path = [ours.to_owned()].into_iter().chain(env::split_paths(&path));
    let homes = ["CONFIG", "DATA", "CACHE", "STATE"];
    let run = Command::new("nvim")
        .args(["--headless", "-n", "-i", "NONE", "-u", "../init.lua"])
        .args(["-c", "luafile ../session.lua", "-c", "qall!"])
        .current_dir(folder.path("my demo"))
        .env("PATH", env::join_paths(path).unwrap())
        .envs(homes.map(|home| (format!("XDG_{home}_HOME"), folder.path("home"))))
        .timeout(Duration::from_secs(300))
        .assert();
    run.success().stderr("");

    let seen: Value = serde_json::from_slice(&folder.read("my demo/seen.json")).unwrap();
    // Neovim has turned the server's UTF-16 units into bytes.
    let place = ["lnum", "col", "end_col"].map(|key| &seen[0][key]);
    assert_eq!(json!(place), json!([1, 17, 22]));
    assert_says(&seen[0]["message"].to_string(), &["`valeu`"]);
    assert_says(&seen[1][0]["uri"].to_string(), &["/my%20demo/main.s"]);
    assert_says(
        &seen[2].to_string(),
        &["value = 7", "$1000  a9 07     2 cycles"],
    );
}
