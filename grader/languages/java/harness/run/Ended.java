package redink.run;

/** Unwinds code whose run is over. It is an Error, so that `catch (Exception e)` lets it pass. */
public final class Ended extends Error {
  private static final long serialVersionUID = 1;

  public Ended(String why) {
    super(why);
  }
}
