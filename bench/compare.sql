-- Prints the medians of loadgen's JSON reports at two sizes, with the median and the range of the
-- rounds' ratios. Part of scale.sh.
WITH runs AS (
    SELECT * FROM json_to_recordset(:'runs') _ (round integer, is_large boolean, moves json, reads json)
), figures (round, is_large, place, name, value) AS (
    SELECT round, is_large, -3, 'results stored', reads ->> 'results_stored' FROM runs
    UNION ALL SELECT round, is_large, -2, 'moves a second', moves ->> 'moves_per_second' FROM runs
    UNION ALL SELECT round, is_large, -1, 'move, p50 ms', moves #>> '{latency_ms,p50}' FROM runs
    UNION ALL SELECT round, is_large, 0, 'move, p99 ms', moves #>> '{latency_ms,p99}' FROM runs
    UNION ALL SELECT round, is_large, place, (read ->> 'name') || ', p50 ms', read #>> '{latency_ms,p50}'
    FROM runs, json_array_elements(reads -> 'reads') WITH ORDINALITY _ (read, place)
), pairs AS (
    SELECT place, name, round(small.value::numeric, 2) AS small, round(large.value::numeric, 2) AS large,
           round(large.value::numeric / nullif(small.value::numeric, 0), 2) AS ratio
    FROM figures small JOIN figures large USING (round, place, name)
    WHERE large.is_large AND NOT small.is_large
)
SELECT name AS figure,
       trim_scale(percentile_disc(0.5) WITHIN GROUP (ORDER BY small)) AS small,
       trim_scale(percentile_disc(0.5) WITHIN GROUP (ORDER BY large)) AS large,
       percentile_disc(0.5) WITHIN GROUP (ORDER BY ratio) AS ratio,
       min(ratio) AS least, max(ratio) AS most
FROM pairs GROUP BY place, name ORDER BY place;
