import { Analysis } from "../analysis/analysis.ts";
import { Notifier } from "../common/notifier.ts";
import { Scorer } from "../ladder/scorer.ts";
import type { Autosave } from "../match/autosave.ts";
import type { Library } from "../match/library.ts";
import type { Match } from "../match/match.ts";
import { unknownOf } from "../match/set-aside.ts";
import { keepTime, tickWhileRunning } from "../match/timekeeper.ts";
import { Review } from "../review/review.ts";
import { paragraph, t } from "../text/index.ts";
import { View } from "../view/view.ts";
import type { News } from "./arrival-news.ts";
import { setAsideInWords } from "./set-aside-words.ts";

/** The match on the page's board, with all that lasts only as long as it stays there. No DOM. */
export class OpenMatch extends Notifier {
  readonly autosave: Autosave;
  readonly match: Match;
  readonly view: View;
  readonly scorer: Scorer;
  /** The news and the review both end when the game's line changes. */
  news: News | undefined;
  review: Review | undefined;
  /** While it is open, the review waits behind it. */
  analysis: Analysis | undefined;
  #retellNews: (() => News | undefined) | undefined;
  #alwaysAnalyses = false;
  #wasDeleted = false;
  #stopTimers: (() => void)[];

  constructor(library: Library, autosave: Autosave) {
    super();
    this.autosave = autosave;
    this.match = autosave.match;
    this.view = new View(this.match);
    this.scorer = new Scorer(this.view);
    let { history } = this.match;
    this.match.subscribe(() => {
      if (this.analysis && !this.view.players.allowsAdvice) this.endAnalysis();
      if (history === this.match.history) return;
      history = this.match.history;
      this.news = undefined;
      this.endReview();
      if (this.analysis) this.#noteAdvice();
    });
    this.#tellOfMerges();
    this.#stopTimers = [
      keepTime(this.view.players, () => library.refresh()),
      tickWhileRunning(this.match, () => library.noteTick(this.match.id)),
    ];
    this.followDeletion();
  }

  /** `retell` words it again in another language. Other news ends with a change of language. */
  showNews(news: News | undefined, retell?: () => News | undefined): void {
    this.news = news;
    this.#retellNews = retell;
    this.notify();
  }

  followLanguage(): void {
    this.scorer.refresh();
    this.view.messages.clearNotice();
    this.view.input.reset();
    this.view.set({ question: undefined });
    this.showNews(this.news && this.#retellNews?.(), this.#retellNews);
  }

  startReview(): void {
    const { view } = this;
    if (!view.players.allowsAdvice) {
      this.showNews({ text: t("news-review-live") });
    } else if (this.match.history.length === 0) {
      this.showNews({ text: t("news-review-empty") });
    } else {
      this.endReview();
      this.endAnalysis();
      this.#noteAdvice();
      // The computer's next action would end the review at once.
      if (view.players.atScreen.length === 0) view.players.setPaused(true);
      this.review = new Review(view, () => this.notify());
      view.set({ showsResult: false, showsSheet: false, tab: "moves" });
      this.showNews(undefined);
    }
  }

  endReview(): void {
    this.review?.dispose();
    this.review = undefined;
    this.notify();
  }

  startAnalysis(): void {
    if (!this.view.players.allowsAdvice) {
      this.showNews({ text: t("analysis-live") });
      return;
    }
    this.#noteAdvice();
    this.review?.endRetry();
    this.analysis ??= new Analysis(this.view, () => this.notify());
    this.view.set({ showsSheet: false });
    this.notify();
  }

  endAnalysis(): void {
    this.analysis?.dispose();
    this.analysis = undefined;
    this.notify();
  }

  /** Follows the setting that opens the analysis with every game. It can still be closed by hand. */
  analyseAlways(isWanted: boolean): void {
    const analyses = isWanted && this.view.players.allowsAdvice;
    if (analyses === this.#alwaysAnalyses) return;
    this.#alwaysAnalyses = analyses;
    if (analyses) this.startAnalysis();
    else this.endAnalysis();
  }

  /** Pauses a local game, so that a player who turns to something else does not lose on time. */
  stopClock(): void {
    const { players } = this.view;
    if (players.keepsTime && this.match.isTicking && !this.autosave.isDeleted)
      players.setPaused(true);
  }

  /** The computer does not play on in a deleted game, as that would bring it back. */
  followDeletion(): void {
    const { isDeleted } = this.autosave;
    if (isDeleted === this.#wasDeleted) return;
    this.#wasDeleted = isDeleted;
    this.view.players.suspend(isDeleted);
  }

  dispose(): void {
    this.endReview();
    this.endAnalysis();
    for (const stop of this.#stopTimers) stop();
    this.view.dispose();
    this.autosave.dispose();
  }

  /** An empty board is not saved, so advice on it is noted with the first action. */
  #noteAdvice(): void {
    const { game, history } = this.match;
    if (!game.outcome && history.length > 0) this.match.noteAid("analysis");
  }

  /** Says so when a merge with what another tab or a backup has stored sets something aside. */
  #tellOfMerges(): void {
    let known = this.match.setAside;
    this.match.subscribe(({ isFromOtherTab }) => {
      const added = isFromOtherTab ? unknownOf(this.match.setAside, known) : [];
      known = this.match.setAside;
      if (added.length === 0) return;
      const tell = (): News => ({
        text: paragraph(t("news-merged-version"), setAsideInWords(added)),
        hasSetAside: true,
      });
      this.showNews(tell(), tell);
    });
  }
}
