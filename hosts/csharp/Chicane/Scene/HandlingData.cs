#nullable enable
using System;
using System.Linq;

namespace Chicane.Scene
{
    /// <summary>A <see cref="Handling"/> as public fields, which Unity can show and save. A negative figure is none.</summary>
    [Serializable]
    public sealed class HandlingData
    {
#pragma warning disable CS1591 // each is the handling's own
        public float Length, Width, Grip, Acceleration, Braking, TopSpeed, Drag, Rolling, TurnRadius, SteerTime, Lag;
        public float TurnRate, Stray, Gravity;
        public float Delay, DeadZone, Traction, BrakeTraction, Drift, SteerExponent;
        public float[] GripCurve = Array.Empty<float>(), AccelerationCurve = Array.Empty<float>();
        public float[] BrakingCurve = Array.Empty<float>(), RollingCurve = Array.Empty<float>();
        public float[] TurningCurve = Array.Empty<float>(), LagCurve = Array.Empty<float>();
        public float[] DriftCurve = Array.Empty<float>();
        public bool Keys;
#pragma warning restore CS1591

        private const float None = -1;

        /// <summary>Takes all of a handling.</summary>
        public static HandlingData Of(Handling handling)
        {
            HandlingDetail detail = handling.Detail ?? HandlingDetail.Default;
            return new HandlingData
            {
                Length = handling.Length,
                Width = handling.Width,
                Grip = handling.Grip,
                Acceleration = handling.Acceleration,
                Braking = handling.Braking,
                TopSpeed = handling.TopSpeed,
                Drag = handling.Drag,
                Rolling = handling.Rolling,
                TurnRadius = handling.TurnRadius,
                SteerTime = handling.SteerTime,
                Lag = handling.Lag,
                TurnRate = handling.TurnRate ?? None,
                Stray = handling.Stray ?? None,
                Gravity = handling.Gravity ?? None,
                Delay = detail.Delay,
                DeadZone = detail.DeadZone,
                Keys = detail.Keys,
                Traction = detail.Traction ?? None,
                BrakeTraction = detail.BrakeTraction ?? None,
                Drift = detail.Drift ?? None,
                SteerExponent = detail.SteerExponent ?? None,
                GripCurve = Factors(detail.GripCurve),
                AccelerationCurve = Factors(detail.AccelerationCurve),
                BrakingCurve = Factors(detail.BrakingCurve),
                RollingCurve = Factors(detail.RollingCurve),
                TurningCurve = Factors(detail.TurningCurve),
                LagCurve = Factors(detail.LagCurve),
                DriftCurve = Factors(detail.DriftCurve),
            };
        }

        /// <summary>Gives it back.</summary>
        public Handling ToHandling()
        {
            HandlingDetail detail = HandlingDetail.Default;
            detail.Delay = Delay;
            detail.DeadZone = DeadZone;
            detail.Keys = Keys;
            detail.Traction = Stated(Traction);
            detail.BrakeTraction = Stated(BrakeTraction);
            detail.Drift = Stated(Drift);
            detail.SteerExponent = Stated(SteerExponent);
            detail.GripCurve = Curve(GripCurve);
            detail.AccelerationCurve = Curve(AccelerationCurve);
            detail.BrakingCurve = Curve(BrakingCurve);
            detail.RollingCurve = Curve(RollingCurve);
            detail.TurningCurve = Curve(TurningCurve);
            detail.LagCurve = Curve(LagCurve);
            detail.DriftCurve = Curve(DriftCurve);
            Handling handling = Handling.Sport();
            handling.Length = Length;
            handling.Width = Width;
            handling.Grip = Grip;
            handling.Acceleration = Acceleration;
            handling.Braking = Braking;
            handling.TopSpeed = TopSpeed;
            handling.Drag = Drag;
            handling.Rolling = Rolling;
            handling.TurnRadius = TurnRadius;
            handling.SteerTime = SteerTime;
            handling.Lag = Lag;
            handling.TurnRate = Stated(TurnRate);
            handling.Stray = Stated(Stray);
            handling.Gravity = Stated(Gravity);
            handling.Detail = detail;
            return handling;
        }

        private static float? Stated(float figure) => figure < 0 ? (float?)null : figure;

        private static float[] Factors(FloatArray6 curve) => Enumerable.Range(0, curve.Length).Select(knot => curve[knot]).ToArray();

        private static FloatArray6 Curve(float[] factors) => factors.Length == 0 ? HandlingDetail.Default.GripCurve : new FloatArray6(factors);
    }
}
