package io.lawful.matching.cli.input;

import io.lawful.matching.Listings;
import io.lawful.matching.Market;
import io.vavr.control.Option;
import java.util.function.Supplier;

/**
 * A market as its files give it.
 *
 * @param sideLists each side's preferences, unless the market came from a long table
 */
public record MarketInput(
    Market<String, String> market,
    Option<SideLists> sideLists,
    QuotaConfiguration quotas,
    SideInput proposers,
    SideInput receivers) {
  /** The count is computed in the background. */
  public record SideLists(Listings<String, String> listings, Supplier<Long> oneSidedPairCount) {}
}
