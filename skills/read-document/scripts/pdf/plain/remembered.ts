/** Works each answer out once, and keeps it for as long as the function lives. */
export function remembered<Key, Answer extends object | number | null>(
  work: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = work(key);
      answers.set(key, answer);
    }
    return answer;
  };
}
