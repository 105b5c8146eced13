search:
  title: Search
  description: Find a rule, a ruling or an example in all the Carcassonne rulebooks at once.
  label: Search the rules
  placeholder: A word or a whole question
  results: Results
  loading: Loading the search…
  failed: The search could not be loaded. Check your connection.
  retry: Try again
  more: Show more results
  needsScript: Search needs JavaScript. Without it, these pages are the quickest way to an answer.
  tryThese: 'Ask as you would at the table:'
  samples:
    tie: Who scores in a tie?
    field: How are fields scored?
    fit: My tile fits nowhere
  next:
    advice: 'Try the name of a piece or a feature, in any of the site’s languages, or look here:'
    questions: Common questions
  kind:
    question: Question
    interaction: Interaction
    row: Table
  live:
    count: '{count, plural, one {# result} other {# results}}'
    without: '{count, plural, one {# result} other {# results}}, leaving out “{words}”'
    nothing: Nothing found for “{query}”.
    unowned: 'not in {whose, select, link {the shared link’s} other {your}} selection'
