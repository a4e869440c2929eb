export async function post<Result>(route: string, request: unknown): Promise<Result> {
  const response = await fetch(route, { method: 'POST', body: JSON.stringify(request) }).catch(
    () => {
      throw new Error('redink review does not answer.');
    },
  );
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Result;
}
