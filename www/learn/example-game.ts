// A whole game under the rules `starter`, which the computer played against a weaker level.

import { Game } from "../engine/index.ts";
import { t } from "../text/index.ts";

/** The actions. A word in braces names the comment on the position that they have reached. */
const SCORE = `
  {start} @d4 {ferz} @g5 @f4 @f5 {wazir} @g6 @e5 @e4 @g4 @d5 @b4 @c4 @b5 @h5 @e6 @d6 @h4 {atari}
  @f3 @e3 @b3 @a3 @b6 @c3 {trapped} @c5 @h6 {capture} @a5 @a4 @a6 @g3 @h7 {danger} @b2 {rescue}
  @g7 @d3 @h5 @c6 {territory}
  b5+c6=K@c6 {king} b6+b7=K@b6 c2+d3+e2+f1+f2+g1+g2+h1=Q@g1 {queen} e7+f7+g6+g7+h5+h6+h7+h8=Q@h5
  e5+e6+f5+g4=R@f5 f8+g8=N@f8 c3+d2=N@d2 e4+f4=N@e4 b2+c1+d1+e1=B@e1 c4+c5+d5+d6=R@c4
  h2+h3=N@h2 b8+c8+d8+e8=B@d8 a2+a4+b1+b3=R@b1 pass {pawns} pass {line-up}
  f2-f3 e7-e5 f3-f4 f8-g6 e1-g3 e5-f4 f1-f4 g6-f4 g3-f4 e8-d6 g1-e3 d8-f6 h1-g3 h8-e8 f4-d6 c7-d6
  g3-e4 c8-c6 e4-f6 {bishop} e8-d8 f6-h7 d8-a5 e3-e8 b8-c7 e8-f7 a5-e5 h7-f8 e5-e4 d1-e3 e4-e3
  d2-e3 g7-g5 f8-e6 c7-b6 e6-d4 c6-c7 f7-b3 b6-a6 b3-b5 {mate}`;

export function exampleGame(): Game {
  const game = new Game("starter");
  let played = 0;
  game.setTag("Event", t("learn-example-event"));
  for (const word of SCORE.trim().split(/\s+/)) {
    if (word.startsWith("{")) game.setComment(played, t(`learn-comment-${word.slice(1, -1)}`));
    else {
      game.play(word);
      played++;
    }
  }
  return game;
}
