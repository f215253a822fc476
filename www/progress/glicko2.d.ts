/** What is used of the package, which has no types of its own. */
declare module "glicko2" {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  class Glicko2 {
    makePlayer(rating: number, deviation: number, volatility?: number): Player;
    updateRatings(matches: [Player, Player, number][]): void;
  }

  const glicko2: { Glicko2: typeof Glicko2 };
  export default glicko2;
}
