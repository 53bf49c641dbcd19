/** A character or vehicle, as it is stored. Only Python knows what its values mean. */
interface Member {
  game: string;
  kind: string;
  name: string;
  values: Values;
}

/** The core's reply to "party_fill": see `Way` in rules_core. */
interface FillReply {
  afresh: Values;
  ways: { key: string; label: string; values: Values; append: Record<string, object> }[];
}

/** The core's reply to "party_check". */
interface CheckReply {
  why?: string;
  problems?: { field: string; html: string }[];
  strangers?: string[];
}
