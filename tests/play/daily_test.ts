import { assertEquals, assertMatch } from "@std/assert";
import { createHash } from "node:crypto";
import { selectDailyLevel } from "../../lib/cli/play/selected_game.ts";
import { dailyLevel, isDate } from "../../lib/play/daily.ts";
import { cli } from "../support/cli.ts";
import { GAME_DEFINITIONS, RESOURCES, startTestGame } from "../support/games.ts";

/** Everyone must get these levels on these dates, in every release. Never update the hashes. */
const PINNED: Record<string, Record<string, string>> = {
  "2026-12-31": { "cop": "629d645f", "spy": "f96ed962", "wizard": "0f4d73db" },
  "2027-01-04": { "cop": "166f538f", "spy": "56bddff7", "wizard": "2bca5e0a" },
  "2027-01-05": { "cop": "7cc63777", "spy": "904202fd", "wizard": "66033b14" },
  "2027-01-10": { "cop": "04989faa", "spy": "c8bf3eeb", "wizard": "9e2afc46" },
};

Deno.test("a date's level, start and dice never change", () => {
  for (const [date, hashes] of Object.entries(PINNED)) {
    for (const [game, hash] of Object.entries(hashes)) {
      const { start, seed } = selectDailyLevel(game, GAME_DEFINITIONS[game].ladder, date);
      const save = JSON.parse(startTestGame(start(() => seed!, RESOURCES)).save());
      const text = JSON.stringify([save.level, save.seed, save.turns]);
      assertEquals(
        createHash("sha256").update(text).digest("hex").slice(0, 8),
        hash,
        `${game} ${date}`,
      );
    }
  }
});

Deno.test("the daily level gets harder from Monday to Sunday", () => {
  const tiers = [4, 5, 6, 7, 8, 9, 10].map((day) =>
    dailyLevel(`2027-01-${`${day}`.padStart(2, "0")}`).tier
  );
  assertEquals(tiers.join(" "), "easy medium medium hard hard expert expert");
});

Deno.test("only a real date is accepted", async () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-4", "04/01/2027", "today"];
  assertEquals(texts.filter(isDate), ["2028-02-29"]);
  const { code, err } = await cli("cop daily --date 2027-02-30");
  assertEquals(code, 2);
  assertMatch(err, /--date takes a date such as/);
});

Deno.test("a daily game on a pipe ends with the line to share", async () => {
  const { out } = await cli("wizard daily --date 2027-01-04", { input: "auto\n".repeat(12) });
  assertMatch(out, /\ngraphgames wizard 2027-01-04 easy: won, par, hints\n$/);
});
